import type { AnyStateMachine } from 'xstate';
import type { Arrow } from './arrows.ts';
import type { Message } from './message.ts';

/** A game's own keys, with their values as a link spells them. */
export type Settings = Record<string, string>;

export interface GameEvent {
  type: string;
}

export interface Position<Context = object> {
  state: string;
  context: Context;
}

/** One transition: the arrow taken, the context before it, and where it led. */
export interface Step<Context = object> extends Position<Context> {
  before: Context;
  /** Missing at the start of the game. */
  taken?: { arrow: Arrow; event: GameEvent };
}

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
  toEvent(move: string): GameEvent;
  /** How `replay` lists a legal move, if not as itself. Empty leaves it out. */
  listAs?(move: string): string;
}

/** A value that the inspector draws as a card or a piece instead of as text. */
export interface Token {
  text: string;
  tone: 'red' | 'black' | 'hidden';
}

/** A running score: each player's at the start, and after each round of moves. */
export interface Score {
  players: Message[];
  start: number[];
  rounds: { from: number; to: number; values: number[] }[];
}

export type Sound = 'slide' | 'clink' | 'knock' | 'win' | 'lose';

/** All that the core and the inspector know about a game. A `view` is a masked context. */
export interface Game<Context extends object = object> {
  id: string;
  /** Flat, with named guards and actions, and its input as its first context. */
  machine: AnyStateMachine;
  notation: Notation;
  start(settings: Settings, seed: string): Context;
  /** The context with all that is face down masked. */
  view(context: Context): Context;
  /** The guards and actions that read what `view` masks. */
  secrets: string[];
  /** Moves worth offering, legal or not. The machine decides which are legal. */
  moves(view: Context): string[];
  /** What `replay` prints besides the record and the legal moves. */
  summary(context: Context): object;
  /** Why a guard says yes or no. */
  explain(guard: string, view: Context, event: GameEvent): Message;
  /** What just happened and why, from a step whose contexts are views. */
  narrate(step: Step<Context>): Message;
  /** The rules in force, the first being their title. */
  ruleCard(view: Context): Message[];
  /** What a move is called on buttons and in the timeline. */
  moveLabel(move: string, view: Context): Message;
  /** For a game with many moves an arrow: the heading that a move is listed under, and its name there. */
  groupOf?(move: string, view: Context): { group: Message; member: string };
  /** A record that shows the game well, for the home page. */
  showcase?: string;
  /** The keys that change the rules. Each must be taught by a lesson. */
  options?: string[];
  /** Values of a `table` key, each offered as a way to begin. */
  tables?: string[];
  /** More ways to begin under the same rules, named by the strings `opening.NAME`. */
  openings?: Record<string, Settings>;
  score?(positions: Position<Context>[]): Score;
  soundOf?(step: Step<Context>): Sound | undefined;
  /** Settings that get round a refusal which is the record's fault and not the move's. */
  remedy?(reason: Message, settings: Settings): { label: Message; settings: Settings } | undefined;
  token?(value: string): Token | undefined;
  /** True for an arrow that these rules can never take. */
  ruledOut?(arrow: Arrow, view: Context): boolean;
  /** Whether the computer is to move. Its board then finds the move, and plays it. */
  computersTurn?(position: Position<Context>): boolean;
}
