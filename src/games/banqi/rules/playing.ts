import { colourOf, EMPTY, enemyOf } from './pieces.ts';
import { pieceAt, withPiece } from './squares.ts';
import type { Banqi, Square } from './types.ts';

export function turnUp(game: Banqi, square: Square): Banqi {
  const piece = pieceAt(game.hidden, square);
  const board = withPiece(game.board, square, piece);
  const faceDown = [...game.faceDown];
  faceDown.splice(faceDown.indexOf(piece), 1);
  const last = { from: square, to: square, taken: EMPTY };
  return { ...game, board, faceDown, last };
}

export function claimColour(
  game: Banqi,
  square: Square,
): Banqi {
  const piece = pieceAt(game.board, square);
  const colour = colourOf(piece);
  return { ...game, turn: colour, firstColour: colour };
}

export function movePiece(
  game: Banqi,
  from: Square,
  to: Square,
): Banqi {
  const piece = pieceAt(game.board, from);
  const taken = pieceAt(game.board, to);
  const lifted = withPiece(game.board, from, EMPTY);
  const board = withPiece(lifted, to, piece);
  return { ...game, board, last: { from, to, taken } };
}

export function passTurn(game: Banqi): Banqi {
  return { ...game, turn: enemyOf(game.turn) };
}

export function forgetPositions(game: Banqi): Banqi {
  // After a flip or a capture, none can come again.
  return { ...game, seen: [] };
}

export function notePosition(game: Banqi): Banqi {
  const position = game.board.join('') + ' ' + game.turn;
  return { ...game, seen: [...game.seen, position] };
}
