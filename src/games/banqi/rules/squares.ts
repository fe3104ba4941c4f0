import type { Board, Piece, Square } from './types.ts';

export const FILES = 'abcd';

export function squareAt(
  column: number,
  row: number,
): Square {
  return FILES[column] + (row + 1);
}

export function columnOf(square: Square): number {
  return FILES.indexOf(square[0]);
}

export function rowOf(square: Square): number {
  return Number(square[1]) - 1;
}

export function placeOf(square: Square): number {
  const rowsAbove = 7 - rowOf(square);
  return rowsAbove * 4 + columnOf(square);
}

/** Every square, in the order of a board's array. */
export const SQUARES = [8, 7, 6, 5, 4, 3, 2, 1].flatMap(
  (rank) => [...FILES].map((file) => file + rank),
);

export function pieceAt(board: Board, square: Square): Piece {
  return board[placeOf(square)];
}

export function withPiece(
  board: Board,
  square: Square,
  piece: Piece,
): Board {
  const changed = [...board];
  changed[placeOf(square)] = piece;
  return changed;
}

export function areNeighbours(
  from: Square,
  to: Square,
): boolean {
  const across = Math.abs(columnOf(from) - columnOf(to));
  const along = Math.abs(rowOf(from) - rowOf(to));
  return across + along === 1;
}

export function inLine(from: Square, to: Square): boolean {
  const sameFile = columnOf(from) === columnOf(to);
  const sameRank = rowOf(from) === rowOf(to);
  return sameFile || sameRank;
}

export function squaresBetween(
  from: Square,
  to: Square,
): Square[] {
  const across = Math.sign(columnOf(to) - columnOf(from));
  const along = Math.sign(rowOf(to) - rowOf(from));
  const between = [];
  let column = columnOf(from) + across;
  let row = rowOf(from) + along;
  while (squareAt(column, row) !== to) {
    between.push(squareAt(column, row));
    column += across;
    row += along;
  }
  return between;
}
