import {
  cardValue,
  type Card,
} from '../../cards/rules/cards.ts';
import {
  drawCard,
  shuffleShoe,
  type Shoe,
} from '../../cards/rules/shoe.ts';

export type Outcome = 'win' | 'push' | 'lose';

export interface Duel {
  player: Card[];
  computer: Card[];
  faceUp: boolean;
  /** The player's, once the cards are compared. */
  outcome: Outcome | null;
  shoe: Shoe;
}

export function pipTotal(cards: Card[]): number {
  let total = 0;
  for (const card of cards) {
    total += cardValue(card, 'pips');
  }
  return total;
}

export function mayDraw(cards: Card[]): boolean {
  const total = pipTotal(cards);
  return total <= 21;
}

export function startRound(duel: Duel): Duel {
  return { ...duel, shoe: shuffleShoe(duel.shoe) };
}

export function drawCards(duel: Duel): Duel {
  const first = drawCard(duel.shoe);
  const second = drawCard(first.shoe);
  const player = [...duel.player, first.card];
  const computer = [...duel.computer, second.card];
  return { ...duel, player, computer, shoe: second.shoe };
}

export function turnOver(duel: Duel): Duel {
  return { ...duel, faceUp: true };
}

export function whoWins(
  player: number,
  computer: number,
): Outcome {
  if (player > 21 && computer > 21) {
    return 'push';
  }
  if (player > 21) {
    return 'lose';
  }
  if (computer > 21 || player > computer) {
    return 'win';
  }
  if (player === computer) {
    return 'push';
  }
  return 'lose';
}

export function compareHands(duel: Duel): Duel {
  const player = pipTotal(duel.player);
  const computer = pipTotal(duel.computer);
  const outcome = whoWins(player, computer);
  return { ...duel, outcome };
}

export function clearTable(duel: Duel): Duel {
  return {
    ...duel,
    player: [],
    computer: [],
    faceUp: false,
    outcome: null,
  };
}
