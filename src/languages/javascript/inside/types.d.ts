import type { FileMachine } from '../../program.ts';
import type { State } from './simulation.js';

// The .js files of this folder run inside QuickJS. These are the types that they share with
// run/interpreter.ts, which runs outside.

/** What the interpreter is told of a script before it runs. */
export interface GameSetup {
  machine: FileMachine;
  /** The top-level functions that cannot change `game`. */
  readOnlyFunctions: string[];
  /** The top-level names that anything but `start` may use. */
  sharedNames: string[];
}

/** The functions that lead out of QuickJS. Only numbers and text pass through them. */
export interface Bridge {
  setup(): string;
  spend(steps: number): boolean;
  random(stream: string, rollIndex: number): number | undefined;
  isLogging(): boolean;
  log(text: string, stack: string): void;
  trace(event: string): boolean;
  callRule(name: string, args: string): string | undefined;
  onMove(): boolean;
  checkTable(state: string, table: string): boolean;
  lookAhead(question: string): string | undefined;
  /** Calls `localeCompare` or `toLocaleString`, which QuickJS has only in name. */
  inLocale(request: string): string;
}

/** A student's code as a function (compile/compile.ts). Calling it runs the top level. */
export type CompiledScript = (helpers: object) => void;

export type StudentFunction = (...args: unknown[]) => unknown;

/** A file's functions, as a simulation calls them. */
export interface FileRules {
  states: Record<string, State>;
  has(name: string): boolean;
  restore(text: string): object;
  save(game: object): string;
  /** Calls a guard or a query. Its changes to `game` are thrown away. */
  read(name: string, game: object, first?: unknown, second?: unknown): unknown;
  act(name: string, game: object, value: unknown): unknown;
  requireKeepable(game: object): unknown;
  requireTopUnchanged(): void;
}

/** The fields of all the kit's parts. One part has only a few of them. */
export interface KitPart {
  part: string;
  event: string;
  parts: unknown[];
  cells: unknown[];
  columns: number;
  least: number;
  most: number;
  value?: unknown;
  list?: unknown;
  player?: unknown;
  letter?: unknown;
  things?: unknown;
  examples?: unknown[];
  choose?: { least?: number; most?: number };
  moves?: Partial<Record<'press' | 'pressColumn' | 'secondPress' | 'move', string>> & {
    to?: (number[] | null)[];
  };
}

/** What is known of an error. A refusal has a `code`, which names its string. */
export interface ErrorDetails {
  message?: string;
  stack?: string;
  code?: string;
  values?: Record<string, string | number>;
  /** The line, if a debug run has found it. */
  line?: number;
}

/** What a debug run looks for. */
export interface DebugTarget {
  watch: 'loops' | 'topLevel' | 'game' | 'part';
  partNumber?: number;
}
