// A simulation plays moves inside the interpreter, with no XState and no JSON between rules. These
// are its requests and replies, which each language's inside/ answers alike.

/** A move, with its value as the table offered it. */
export interface MoveEvent {
  type: string;
  value?: unknown;
  /** The value is a field's text. */
  isTyped?: true;
}

/** Where a machine waits. `game` is a saved game. */
export interface Place {
  state: string;
  game: string;
}

/** What `winner` returned, or null if the file has none. */
export interface RawEnding {
  winner: unknown;
}

/** Plays random moves until the game ends, none is legal, or `most` have been made. */
export interface PlayoutRequest extends Place {
  kind: 'playout';
  /** For choosing moves. From 1 to `MAX_SEED`. */
  seed: number;
  most: number;
  /** It is tried before the random moves, and is not counted among them. */
  first?: MoveEvent;
  /** `game` and the tables are checked on the way, as a playtest needs. */
  isChecked?: boolean;
  /** Each state offers the same moves every time, so `show` is called once for it. */
  reusesOffers?: boolean;
}

export const MAX_SEED = 2 ** 31 - 2;

/** It has a `game` only if it was checked. */
export interface PlayoutReply extends Place {
  moves: MoveEvent[];
  /** Who made each. */
  players: number[];
  /** How many moves were refused at tables with an input, where most are. */
  misses: number;
  visited: string[];
  /** The seed to go on with. */
  seed: number;
  /** Left out if it stopped for any other reason, or at the last move that it was allowed. */
  ending?: RawEnding;
}

/** Makes a legal move, if it has one, and lets pauses pass until a player can move. */
export interface StepRequest extends Place {
  kind: 'step';
  event?: MoveEvent;
  /** The legal moves there, or those and what each leads to. */
  lists?: 'moves' | 'outcomes';
  /** Only these are listed, as far as they are legal. */
  only?: MoveEvent[];
}

export interface StepReply extends Place {
  pauses: number;
  player: number;
  ending?: RawEnding;
  moves: MoveEvent[];
  outcomes: { usesChance: boolean; ending?: RawEnding }[];
}
