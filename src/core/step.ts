// What a machine does, as plain data.

export interface GameEvent {
  type: string;
}

export interface Position<Context = object> {
  state: string;
  context: Context;
}

/** The source of an arrow that every state has. */
export const ANY_STATE = '*';

/** A transition. One with no `event` is taken by the machine itself. */
export interface Arrow {
  id: string;
  from: string;
  to: string;
  event?: string;
  guard?: string;
  actions: string[];
}

/** One transition: the arrow taken, the context before it, and where it led. */
export interface Step<Context = object> extends Position<Context> {
  before: Context;
  /** Missing at the start of the game. */
  taken?: { arrow: Arrow; event: GameEvent };
}
