/** A file and then a rank: 'a1' to 'd8'. */
export type Square = string;

/** A letter: upper case is red, lower case black. */
export type Piece = string;

/** Ranks 8 down to 1, four squares each. */
export type Board = Piece[];

export type Colour = 'red' | 'black';

export interface Result {
  /** Null in a draw. */
  winner: Colour | null;
  reason: string;
}

/** A flip has the same square for `from` and `to`. */
export interface LastMove {
  from: Square;
  to: Square;
  taken: Piece;
}

/** All that the machine remembers. */
export interface Banqi {
  turn: Colour | null;
  /** The colour of the player who moved first. */
  firstColour: Colour | null;
  board: Board;
  /** What lies under each face-down piece. */
  hidden: Board;
  /** Which pieces are face down, but not where. */
  faceDown: Piece[];
  last: LastMove | null;
  /** The positions since the last flip or capture. */
  seen: string[];
  result: Result | null;
  names: string[];
  /** The players that the computer is, from 1. */
  computer: number[];
  level: number;
  options: {
    quiet: number;
    repeats: 3 | 'none';
    clock: number | 'none';
  };
}
