import { message, type Message } from '../../core/message.ts';
import { ARMY, colourOf, EMPTY, FACE_DOWN } from './rules/pieces.ts';
import type { Banqi, Colour, Piece } from './rules/types.ts';

export const ALL_PIECES = [...ARMY, ...ARMY.toLowerCase()];

/** The fourteen different pieces: red's from the strongest down, then black's. */
export const PIECE_TYPES = [...new Set(ALL_PIECES)];

export const countOf = (pieces: Piece[], piece: Piece): number =>
  pieces.filter((other) => other === piece).length;

/** What a full set has that `present` has not, in the set's order. */
export function missingFrom(present: Piece[]): Piece[] {
  return ALL_PIECES.filter(
    (piece, index) => index - ALL_PIECES.indexOf(piece) >= countOf(present, piece),
  );
}

export function capturedOf({ board, faceDown }: Banqi, colour?: Colour): Piece[] {
  return missingFrom([...board, ...faceDown]).filter(
    (piece) => !colour || colourOf(piece) === colour,
  );
}

export function pieceName(piece: Piece): Message {
  return message(`piece.${{ [EMPTY]: 'empty', [FACE_DOWN]: 'faceDown' }[piece] ?? piece}`);
}
