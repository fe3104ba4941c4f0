import {
  CANNON,
  canTake,
  colourOf,
  EMPTY,
  FACE_DOWN,
  GENERAL,
  kindOf,
} from './pieces.ts';
import {
  areNeighbours,
  inLine,
  pieceAt,
  squaresBetween,
} from './squares.ts';
import type { Board, Colour, Square } from './types.ts';

export const LEGAL = ['step', 'capture', 'jump'];

/** One of LEGAL, or the reason why a move is refused. */
export type Verdict =
  | 'step'
  | 'capture'
  | 'jump'
  | 'notYourPiece'
  | 'tooFar'
  | 'faceDown'
  | 'ownPiece'
  | 'outranked'
  | 'generalAndSoldier'
  | 'notInLine'
  | 'noScreen'
  | 'twoScreens';

export function mayFlip(
  board: Board,
  square: Square,
): boolean {
  return pieceAt(board, square) === FACE_DOWN;
}

export function findScreens(
  board: Board,
  from: Square,
  to: Square,
): Square[] {
  const screens = [];
  for (const square of squaresBetween(from, to)) {
    if (pieceAt(board, square) !== EMPTY) {
      screens.push(square);
    }
  }
  return screens;
}

export function classifyMove(
  board: Board,
  turn: Colour | null,
  from: Square,
  to: Square,
): Verdict {
  const piece = pieceAt(board, from);
  const target = pieceAt(board, to);
  if (colourOf(piece) !== turn) {
    return 'notYourPiece';
  }
  if (target === FACE_DOWN) {
    return 'faceDown';
  }
  if (colourOf(target) === turn) {
    return 'ownPiece';
  }
  if (kindOf(piece) === CANNON && target !== EMPTY) {
    if (!inLine(from, to)) {
      return 'notInLine';
    }
    const screens = findScreens(board, from, to).length;
    if (screens === 0) {
      return 'noScreen';
    }
    if (screens > 1) {
      return 'twoScreens';
    }
    return 'jump';
  }
  if (!areNeighbours(from, to)) {
    return 'tooFar';
  }
  if (target === EMPTY) {
    return 'step';
  }
  if (canTake(piece, target)) {
    return 'capture';
  }
  if (kindOf(piece) === GENERAL) {
    return 'generalAndSoldier';
  }
  return 'outranked';
}
