/** A rank and then a suit: 'AS', '10H', 'QC'. */
export type Card = string;

export type Values = 'standard' | 'pips';

// prettier-ignore
export const RANKS = [
  'A', '2', '3', '4', '5', '6', '7',
  '8', '9', '10', 'J', 'Q', 'K',
];
export const SUITS = ['S', 'H', 'D', 'C'];

/** What a view shows in place of a face-down card. */
export const FACE_DOWN = '??';

export function rankOf(card: Card): string {
  return card.slice(0, -1);
}

export function cardValue(
  card: Card,
  values: Values,
): number {
  const rank = rankOf(card);
  const pips = RANKS.indexOf(rank) + 1;
  if (values === 'pips') {
    return pips;
  }
  if (rank === 'A') {
    return 11;
  }
  if (pips > 10) {
    return 10;
  }
  return pips;
}
