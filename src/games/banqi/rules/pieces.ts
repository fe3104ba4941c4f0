import type { Colour, Piece } from './types.ts';

export const EMPTY = '-';
export const FACE_DOWN = 'X';

/** One side's pieces, strongest first. */
export const ARMY = 'KGGMMRRNNCCPPPPP';
export const GENERAL = 'K';
export const CANNON = 'C';
export const SOLDIER = 'P';

export const RANKS: Record<string, number> = {
  K: 7, // general
  G: 6, // advisor
  M: 5, // elephant
  R: 4, // chariot
  N: 3, // horse
  C: 2, // cannon
  P: 1, // soldier
};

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
  const kind = kindOf(piece);
  return RANKS[kind] ?? 0;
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
