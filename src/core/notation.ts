import type { Message } from './message.ts';
import type { GameEvent } from './step.ts';

/** A game's own keys, with their values as a link spells them. */
export type Settings = Record<string, string>;

/** How one game is written in a record. */
export interface Notation {
  /** The game's own keys, in the order they are written. */
  keys: string[];
  /** Checks settings as typed and returns their canonical form, or throws a Refusal. */
  tidy(typed: Settings): Settings;
  /** Keys that change as a game goes on, and are no part of its deal. */
  runningKeys?: string[];
  /** What a move may look like, for error messages. */
  moveForms: string[];
  /** The canonical spelling of a lower-case word, if it is a move. */
  readMove(word: string): string | undefined;
  /** Cuts a record's `moves` into words, for a game whose moves keep their capitals and spaces. */
  splitMoves?(typed: string): string[];
  toEvent(move: string): GameEvent;
  /** How `replay` lists a legal move, if not as itself. Empty leaves it out. */
  listAs?(move: string): string;
  /** Settings that get round a refusal which is the record's fault and not the move's. */
  remedy?(reason: Message, settings: Settings): { label: Message; settings: Settings } | undefined;
}
