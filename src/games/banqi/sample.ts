import type { Sample } from '../../core/definition.ts';
import type { Picker } from '../../core/random.ts';
import { ALL_PIECES } from './army.ts';
import { writeBoard } from './notation.ts';
import { EMPTY, FACE_DOWN } from './rules/pieces.ts';
import { SQUARES } from './rules/squares.ts';

/** A few pieces, crowded into part of the board so that they meet, and some moves among them. */
export function sample(pick: Picker): Sample {
  const first = pick([0, 0, 8, 16, 24]);
  const corner = SQUARES.slice(first, first + pick([8, 12, 32]));
  const unused = [...ALL_PIECES];
  const board = SQUARES.map(() => EMPTY);
  const taken: string[] = [];
  for (let count = pick([2, 3, 4, 6, 9]); count > 0; count--) {
    const [piece] = unused.splice(unused.indexOf(pick(unused)), 1);
    const square = pick(corner);
    board[SQUARES.indexOf(square)] = pick([...Array<string>(11).fill(piece), FACE_DOWN]);
    taken.push(square);
  }
  const moves = taken.map((from) => `${from}-${pick(pick([taken, corner]))}`);
  return {
    settings: { board: writeBoard(board), turn: pick(['red', 'black']) },
    moves: [...moves.slice(0, 3), pick(taken)],
  };
}
