import type { Message } from '../core/message.ts';
import type { Code, Listing } from '../engine/code.ts';
import type { Outline } from '../engine/machine/outline.ts';
import type { Program } from './program.ts';
import type { PlayoutRequest, StepRequest } from './simulation.ts';

// What a programming language must provide. Only its own folder knows its syntax, its parser, its
// interpreter and its error texts. What the editors need is in language-editor.ts.

export interface Language {
  /** Reads a game's file without running it. It throws a Refusal that names a line. */
  readGame(source: string): GameScript;
  /** Reads a file for its `strategy`. It needs no machine. It throws a Refusal that names a line. */
  readPlayer(source: string): PlayerScript;
  /** The same language, for a script that must share no memory with this one's. */
  another(): Promise<Language>;
  /** Reads a student's version of one rule. It throws a Refusal whose reason has a `line`. */
  readRule(name: string, source: string, scope: RuleScope): RuleScript;
}

/** What a student's rule may use of its game. */
export interface RuleScope {
  constants: Record<string, unknown>;
  /** How many inputs each of our rules needs, by its name. */
  rules: Record<string, number>;
}

/** Code that has been read, and is ready to run. */
export interface Script {
  lineCount: number;
  /** The name of each traced function's listing, by the function's name. */
  listingNames: Map<string, string>;
  /** About how many of JavaScript's steps take as long as one of its own. */
  stepCost: number;
  start(host: InterpreterHost): Promise<Interpreter>;
}

export interface GameScript extends Script {
  program: Program;
  /** The pieces of the file that the code panel shows. */
  list(outline: Outline): Code;
}

export interface PlayerScript extends Script {
  /** The file is a whole game, with a `start` of its own. */
  isGame: boolean;
}

export interface RuleScript extends Script {
  list(original: Listing): Code['listings'];
}

/** Replies with what a `strategy` returned. It asks the host for its moves, through `lookAhead`. */
export interface StrategyRequest {
  kind: 'strategy';
  name: 'strategy';
  /** A saved game if `isSaved`, and else plain JSON. */
  game: string;
  isSaved: boolean;
  player: number;
}

/** One call into a script. `game` is a saved game (saved-game.ts), and `args` are JSON values. */
export type CallRequest =
  /** Runs the top level, and replies with the names of the functions that it made. */
  | { kind: 'load' }
  /** Replies with a top-level variable, as JSON. */
  | { kind: 'read'; name: string }
  /** Replies with a saved game. */
  | { kind: 'start'; name: 'start' }
  /** An action replies with the saved game, a guard with true or false, and a query with its result. */
  | { kind: 'action' | 'guard' | 'query'; name: string; game: string; args: unknown[] }
  | PlayoutRequest
  /** Replies with the move that a playout was trying when it failed, or null. */
  | { kind: 'lastTried' }
  | StepRequest
  | StrategyRequest
  /** Calls a student's rule. With `isFresh`, its top level is first run again. */
  | { kind: 'rule'; name: string; args: unknown[]; isFresh: boolean };

/** Why a call gave no reply. Whoever knows the cause gives the `reason`. */
export interface CallFailure {
  reason?: Message;
  /** The call was stopped from outside, at a limit. */
  wasStopped?: boolean;
  /** The table's part that is wrong, counted in the order that the parts were made. */
  partNumber?: number;
  /** The language's own account of it. */
  details?: object;
}

/** A failure in a beginner's words. */
export interface Fault {
  cause: Message;
  line: number;
  /** The top-level function that the line is in. */
  functionName?: string;
}

export interface Interpreter {
  /** The reply, as text. */
  call(request: CallRequest): string | CallFailure;
  /** Returns a way to put the interpreter back as it is now, with its count of steps. */
  save(): () => void;
  /** Makes the same call, and reports each line and value to the host. False if it did not end. */
  trace(request: CallRequest): boolean;
  /** It may make the call again, to find the line. */
  explain(request: CallRequest, failure: CallFailure): Fault;
}

/** All that running code can reach. A function that returns undefined or false asks it to stop. */
export interface InterpreterHost {
  /** Counts work: a step is one jump or call, or as much work inside a built-in function. */
  spend(steps: number): boolean;
  /** From 0 up to 1. `stream` names a function that must not move the game's generator on. */
  random(stream: string, rollIndex: number): number | undefined;
  isLogging(): boolean;
  log(text: string, line?: number): void;
  /** One event of a trace, as JSON. False means that only the results of open calls are still wanted. */
  trace(event: string): boolean;
  /** Calls one of our own rules, and returns its result in a list. Both ways are JSON. It may throw. */
  callRule(name: string, args: string): string | undefined;
  /** A simulation has made a move. */
  onMove(): boolean;
  /** Whether what `show` returned in a state, as JSON, is a table. */
  checkTable(state: string, table: string): boolean;
  /** Answers a strategy's question about a position (game-file/players/look-ahead.ts). */
  lookAhead(question: string): string | undefined;
}
