import type { AnyStateMachine } from 'xstate';
import type { Clock } from './clock.ts';
import type { Message } from './message.ts';
import type { Notation, Settings } from './notation.ts';
import type { Arrow, GameEvent, Position, Step } from './step.ts';

/**
 * What a game's `game.ts` exports. A `context` is all that its machine remembers, and a `view`
 * is a context with whatever is face down masked.
 */
export interface Definition<Context extends object = object> {
  id: string;
  /** Flat, with its input as its first context. */
  machine: AnyStateMachine;
  notation: Notation;
  play: Play<Context>;
  /** Left out, nothing is face down. */
  secrets?: Secrets<Context>;
  words: Words<Context>;
  table?: TableHooks<Context>;
  menu?: Menu;
}

/** How a game is played, besides what its machine says. */
export interface Play<Context = object> {
  start(settings: Settings, seed: string): Context;
  /** Moves worth offering, legal or not. The machine decides which are legal. */
  moves(view: Context): string[];
  /** For a game whose moves may be typed, or chosen in several presses. */
  inputs?: Inputs<Context>;
  /** The move that time will make, where a move's `steps` end. */
  delayAfter?(steps: Step<Context>[]): Delay | undefined;
  /** What `replay` prints, and a lesson can measure. It is asked about views too. */
  summary(context: Context): object;
  /** True for an arrow that these settings can never take. */
  ruledOut?(arrow: Arrow, view: Context): boolean;
  /** Whether the seat in turn is the computer's. The folder's `computer.ts` then finds its move. */
  computersTurn?(position: Position<Context>): boolean;
  /** What the computer may know on its turn. Left out, it is told what the Data panel shows. */
  computerView?(context: Context, earlier: Position[]): object;
  /** The clock that should be running, if any. */
  clock?(view: Context): Clock | undefined;
}

export interface Inputs<Context = object> {
  /** The events that take such a move. */
  events(view: Context): string[];
  /** The other moves, which are all that a scene lists. */
  pressed(view: Context): string[];
  /** The legal moves that a computer player chooses from, if they are not just the scene's. */
  choices(position: Position<Context>): string[] | undefined;
}

export interface Delay {
  ms: number;
  move: string;
  /** The state has just been entered. Otherwise the time that is running goes on. */
  isNew: boolean;
}

/** The player whose view is for someone with no seat. */
export const WATCHER = 0;

export interface Secrets<Context = object> {
  /**
   * What one seat may know. Players count from 1. With no `player`, it is for
   * whoever sits at this device. A game whose secrets are the same for everyone can ignore it.
   */
  view(context: Context, player?: number): Context;
  /** The guards and actions that read what `view` masks. */
  readBy: string[];
}

/** What is said of a game. */
export interface Words<Context = object> {
  /** Why a guard says yes or no. */
  explain(guard: string, view: Context, event: GameEvent): Message;
  /**
   * What just happened and why, from a step whose contexts are views. When a rule has been
   * changed the usual causes may be false, so the step is told `plainly`, with none.
   */
  narrate(step: Step<Context>, plainly: boolean): Message;
  /** The rules in force, the first being their title. */
  ruleCard(view: Context): Message[];
  /** What a move is called on buttons and in the timeline. */
  moveLabel(move: string, view: Context): Message;
  /** For a game with many moves an arrow: the heading that a move is listed under, and its name there. */
  groupOf?(move: string, view: Context): { group: Message; member: string };
  /**
   * What may settle a move, weightiest first: a guard or action that the move meets, and the rule
   * that the code path then opens on.
   */
  decidedBy?: Record<string, string>;
  /** Groups of strings that name the values in its data: with `piece`, 'K' is `piece.K`. */
  vocabulary?: string[];
}

/** What is seen and heard of a game. */
export interface TableHooks<Context = object> {
  /** Whatever its board shows that takes a rule to work out, such as a hand's total. */
  picture?(view: Context, legal: string[]): object;
  /** What a player sees of a context, if the board draws less than all of it. */
  visible?(context: Context): unknown;
  /** What the Data panel shows of a context, if not all of it. */
  data?(view: Context): object;
  /** For each grid on the table, its columns by its number of cells. */
  grids?(view: Context): Record<number, number>;
  token?(value: string): Token | undefined;
  score?(positions: Position<Context>[]): Score;
  soundOf?(step: Step<Context>): Sound | undefined;
}

/** How the site offers a game. */
export interface Menu {
  /** It opens the home page, and is the game of a teacher's table that names none. */
  usual?: boolean;
  /** A record that shows the game well, for the home page. */
  showcase?: string;
  /** The keys that change the rules. Each must be taught by a lesson. */
  options?: string[];
  /** The keys that lay out a deal. An exercise leaves them to the student. */
  layout?: string[];
  /** Values of a `table` key, each offered as a way to begin. */
  tables?: string[];
  /** More ways to begin under the same rules, named by the strings `opening.NAME`. */
  openings?: Record<string, Settings>;
  /** Pages that exist only while the site has this game. */
  pages?: string[];
}

/** What a game's `sample.ts` makes: a short game, from anywhere among the settings, for exercises to take cases from. */
export interface Sample {
  settings: Settings;
  /** Moves to try in turn. Those that are refused are passed over. */
  moves: string[];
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
