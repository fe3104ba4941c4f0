import { Refusal } from '../../../core/message.ts';
import {
  randomFor,
  roll,
  type Random,
} from '../../../core/random.ts';
import { RANKS, SUITS, type Card } from './cards.ts';
import { shuffle } from './shuffle.ts';

/** Where the cards come from. */
export interface Shoe {
  decks: number | 'endless';
  seed: string;
  /** Rounds begun so far, through restarts too. */
  rounds: number;
  random: Random;
  /** This round's cards; the first `dealt` are gone. */
  cards: Card[];
  dealt: number;
  /** Cards or bare ranks to deal first. */
  stack: string[];
  stackDealt: number;
  /** The last place where the stack names each card. */
  lastNamed: Record<Card, number>;
}

export interface Draw {
  card: Card;
  shoe: Shoe;
}

const DECK = SUITS.flatMap((suit) =>
  RANKS.map((rank) => rank + suit),
);

export function shuffleShoe(shoe: Shoe): Shoe {
  const random = randomFor(shoe.seed, shoe.rounds);
  const rounds = shoe.rounds + 1;
  if (shoe.decks === 'endless') {
    return { ...shoe, random, rounds, cards: DECK };
  }
  const fresh = [];
  for (let deck = 0; deck < shoe.decks; deck++) {
    fresh.push(...DECK);
  }
  const cards = shuffle(fresh, random);
  return { ...shoe, random, rounds, cards, dealt: 0 };
}

export function drawCard(shoe: Shoe): Draw {
  if (shoe.stackDealt < shoe.stack.length) {
    return drawStacked(shoe);
  }
  if (shoe.decks === 'endless') {
    const { value, random } = roll(shoe.random, 52);
    const card = shoe.cards[value];
    return { card, shoe: { ...shoe, random } };
  }
  const card = shoe.cards[shoe.dealt];
  const dealt = shoe.dealt + 1;
  return { card, shoe: { ...shoe, dealt } };
}

export function drawStacked(shoe: Shoe): Draw {
  const card = findStacked(shoe);
  const stackDealt = shoe.stackDealt + 1;
  if (shoe.decks === 'endless') {
    return { card, shoe: { ...shoe, stackDealt } };
  }
  const cards = [...shoe.cards];
  cards.splice(cards.indexOf(card), 1);
  return { card, shoe: { ...shoe, cards, stackDealt } };
}

export function findStacked(shoe: Shoe): Card {
  const wanted = shoe.stack[shoe.stackDealt];
  if (shoe.cards.includes(wanted)) {
    return wanted;
  }
  // A bare rank leaves alone a suit named later.
  const namedLater = [];
  for (const suit of SUITS) {
    const card = wanted + suit;
    if (shoe.cards.includes(card)) {
      const place = shoe.lastNamed[card] ?? 0;
      if (place <= shoe.stackDealt) {
        return card;
      }
      namedLater.push(card);
    }
  }
  if (namedLater.length > 0) {
    return namedLater[0];
  }
  throw new Refusal('refused.noSuchCard', {
    card: wanted,
    place: shoe.stackDealt + 1,
  });
}
