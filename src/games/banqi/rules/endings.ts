import { classifyMove, LEGAL } from './moves.ts';
import { colourOf, enemyOf, FACE_DOWN } from './pieces.ts';
import { inLine, pieceAt, SQUARES } from './squares.ts';
import type {
  Banqi,
  Board,
  Colour,
  Square,
} from './types.ts';

export function hasPieces(
  game: Banqi,
  colour: Colour | null,
): boolean {
  for (const piece of [...game.faceDown, ...game.board]) {
    if (colourOf(piece) === colour) {
      return true;
    }
  }
  return false;
}

export function allCaptured(game: Banqi): boolean {
  const red = hasPieces(game, 'red');
  const black = hasPieces(game, 'black');
  return !red || !black;
}

export function canMove(board: Board, from: Square): boolean {
  const colour = colourOf(pieceAt(board, from));
  for (const to of SQUARES) {
    if (inLine(from, to)) {
      const verdict = classifyMove(board, colour, from, to);
      if (LEGAL.includes(verdict)) {
        return true;
      }
    }
  }
  return false;
}

export function hasNoMove(
  board: Board,
  turn: Colour | null,
): boolean {
  if (board.includes(FACE_DOWN)) {
    return false;
  }
  for (const from of SQUARES) {
    const mine = colourOf(pieceAt(board, from)) === turn;
    if (mine && canMove(board, from)) {
      return false;
    }
  }
  return true;
}

export function noProgress(game: Banqi): boolean {
  const quietPlies = game.seen.length - 1;
  return quietPlies >= game.options.quiet;
}

export function timesSeen(seen: string[]): number {
  const latest = seen[seen.length - 1];
  let times = 0;
  for (const position of seen) {
    if (position === latest) {
      times += 1;
    }
  }
  return times;
}

export function isRepetition(game: Banqi): boolean {
  return timesSeen(game.seen) === game.options.repeats;
}

export function lastSideWins(game: Banqi): Banqi {
  const winner = hasPieces(game, 'red') ? 'red' : 'black';
  const reason = 'all-captured';
  return { ...game, result: { winner, reason } };
}

export function moverLoses(
  game: Banqi,
  reason: string,
): Banqi {
  const winner = enemyOf(game.turn);
  return { ...game, result: { winner, reason } };
}

export function drawGame(game: Banqi, reason: string): Banqi {
  return { ...game, result: { winner: null, reason } };
}
