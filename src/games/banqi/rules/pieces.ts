import type { Colour, Piece } from './types.ts';

export const EMPTY = '-';
export const FACE_DOWN = 'X';

/** One side's pieces, strongest first. */
export const ARMY = 'KGGMMRRNNCCPPPPP';
export const GENERAL = 'K';
export const CANNON = 'C';
export const SOLDIER = 'P';

export function kindOf(piece: Piece): string {
  return piece.toUpperCase();
}

export function colourOf(piece: Piece): Colour | null {
  if (piece === EMPTY || piece === FACE_DOWN) {
    return null;
  }
  if (piece === kindOf(piece)) {
    return 'red';
  }
  return 'black';
}

export function enemyOf(
  colour: Colour | null,
): Colour | null {
  if (colour === null) {
    return null;
  }
  return colour === 'red' ? 'black' : 'red';
}

export function rankOf(piece: Piece): number {
  // From the soldier, 1, up to the general, 7.
  return 'PCNRMGK'.indexOf(kindOf(piece)) + 1;
}

export function canTake(
  piece: Piece,
  target: Piece,
): boolean {
  const mine = kindOf(piece);
  const theirs = kindOf(target);
  if (mine === GENERAL && theirs === SOLDIER) {
    return false;
  }
  if (mine === SOLDIER && theirs === GENERAL) {
    return true;
  }
  return rankOf(piece) >= rankOf(target);
}
