import { FACE_DOWN } from './rules/cards.ts';
import type { Shoe } from './rules/shoe.ts';

export function newShoe(decks: Shoe['decks'], seed: string, stack: string[]): Shoe {
  const lastNamed = Object.fromEntries(stack.map((card, place) => [card, place]));
  return {
    decks,
    seed,
    rounds: 0,
    random: [],
    cards: [],
    dealt: 0,
    stack,
    stackDealt: 0,
    lastNamed,
  };
}

/** A shoe as a player sees it: how many cards are left, and nothing of which. */
export function maskShoe(shoe: Shoe): Shoe {
  const cards = Array<string>(shoe.cards.length - shoe.dealt).fill(FACE_DOWN);
  return { ...newShoe(shoe.decks, FACE_DOWN, []), rounds: shoe.rounds, cards };
}
