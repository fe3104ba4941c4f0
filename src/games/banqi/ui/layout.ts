import { FILES } from '../rules/squares.ts';
import type { Square } from '../rules/types.ts';

/** Where a square is drawn, counted from a1. */
export const spotOf = (square: Square): { column: number; row: number } => ({
  column: FILES.indexOf(square[0]),
  row: Number(square[1]) - 1,
});

/** The square so far from another. It may be off the board. */
export function shifted(square: Square, across: number, along: number): Square {
  const { column, row } = spotOf(square);
  return FILES[column + across] + (row + along + 1);
}
