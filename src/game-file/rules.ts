import { message, Refusal, type Message } from '../core/message.ts';
import { randomFor, type Random } from '../core/random.ts';
import { faultAt } from '../languages/faults.ts';
import type { CallFailure, CallRequest } from '../languages/language.ts';
import {
  actionsOf,
  AFTER,
  declaredAs,
  delayIn,
  guardsOf,
  type Program,
} from '../languages/program.ts';
import { brief } from '../languages/values.ts';
import { GameChance } from '../sandbox/chance.ts';
import { CodeError, type Runner, type RunnerCall } from '../sandbox/runner.ts';
import { MAX_PLAYERS, type Level } from './notation.ts';
import type { Table } from './table/parts.ts';
import { TableError } from './table/raw-part.ts';
import { readTable } from './table/read-table.ts';

/** All that a file's machine remembers. */
export interface Context {
  /** The file's `game`, as text (languages/saved-game.ts), so that no rule can change it unseen. */
  saved: string;
  chance: Random;
  /** The seats that people have, if the computer has the others. Empty if it has none. */
  people: number[];
  /** How well the computer plays, if the record says. */
  level?: Level;
  /** Where the machine last waited, and after how many moves. */
  lastWait: { saved: string; state: string; over: boolean; moves: number };
}

/** A move as a rule gets it: the value has the type that the table offered. */
export interface TypedEvent {
  type: string;
  value?: unknown;
}

type GameCall = RunnerCall<GameChance>;

export const isPlayer = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_PLAYERS;

/** What `winner` returned, as a list that is empty for a draw. Undefined if it names no players. */
export function winnersIn(result: unknown): number[] | undefined {
  const players: unknown[] = result === 0 ? [] : [result].flat();
  return players.every(isPlayer)
    ? [...new Set(players)].sort((one, other) => one - other)
    : undefined;
}

export function refusalOf({ fault: { line, cause, functionName } }: CodeError): Refusal {
  if (!functionName) return new Refusal('edit.atLine', { line, cause });
  return new Refusal('edit.inFunction', { line, name: functionName, cause });
}

const callWithoutGame = (request: CallRequest, seed = ''): GameCall => ({
  request,
  newChance: () => new GameChance(randomFor(seed, 0), 0),
});

function callOf(
  kind: 'guard' | 'action' | 'query',
  name: string,
  { saved, chance, lastWait }: Context,
  ...given: unknown[]
): GameCall {
  const args = given.filter((each) => each !== undefined);
  return {
    request: { kind, name, game: saved, args },
    newChance: () => new GameChance(chance, lastWait.moves),
  };
}

/** A file's functions, with what they return checked. Each throws a Refusal that names a line. */
export class Rules {
  readonly #program: Program;
  readonly #runner: Runner;
  readonly #functions: string[];

  /** Runs the file's top level. */
  constructor(program: Program, runner: Runner) {
    this.#program = program;
    this.#runner = runner;
    this.#functions = JSON.parse(this.#run(callWithoutGame({ kind: 'load' })).reply) as string[];
    const needed = ['start', 'show', ...guardsOf(program.machine), ...actionsOf(program.machine)];
    const name = needed.find((each) => !this.has(each));
    if (name) throw faultAt(declaredAs(program, name)?.line ?? 1, 'file.notAFunction', { name });
  }

  /** Whether the file has a function of this name. */
  has(name: string): boolean {
    return this.#functions.includes(name);
  }

  /** A top-level variable. */
  read(name: string): unknown {
    return JSON.parse(this.#run(callWithoutGame({ kind: 'read', name })).reply);
  }

  start(seed: string): Pick<Context, 'saved' | 'chance'> {
    const { reply, chance } = this.#run(callWithoutGame({ kind: 'start', name: 'start' }, seed));
    return { saved: reply, chance: chance.generator };
  }

  guard(name: string, context: Context, value: unknown): boolean {
    return this.#run(callOf('guard', name, context, value)).reply === 'true';
  }

  act(name: string, context: Context, value: unknown): Context {
    const { reply, chance } = this.#run(callOf('action', name, context, value));
    return { ...context, saved: reply, chance: chance.generator };
  }

  show(context: Context, player: number): Table {
    const call = callOf('query', 'show', context, player, context.lastWait.state);
    try {
      return this.tableOf(JSON.parse(this.#run(call).reply), context.lastWait.state);
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      throw this.#errorAt(call, { reason: error.reason, partNumber: error.partNumber });
    }
  }

  /** What `show` returned in a state, with that state's delay as one more move. It throws a TableError. */
  tableOf(shown: unknown, state: string): Table {
    const { machine, pictures } = this.#program;
    const table = readTable(shown, pictures);
    if (delayIn(machine, state) === undefined) return table;
    if (table.offers.has(AFTER)) throw new TableError(message('file.afterIsTaken'));
    table.offers.set(AFTER, { type: AFTER });
    return table;
  }

  turn(context: Context): number {
    if (!this.has('turn')) return 1;
    const call = callOf('query', 'turn', context);
    const player: unknown = JSON.parse(this.#run(call).reply);
    if (isPlayer(player)) return player;
    // Once the game is over, it is nobody's turn.
    if (context.lastWait.over) return 1;
    throw this.#errorAt(call, { reason: badReturn('turn', player) });
  }

  /** None is a draw. Undefined if the file does not say. */
  winners(context: Context): number[] | undefined {
    if (!this.has('winner')) return undefined;
    const call = callOf('query', 'winner', context);
    const result: unknown = JSON.parse(this.#run(call).reply);
    const players = winnersIn(result);
    if (players) return players;
    throw this.#errorAt(call, { reason: badReturn('winner', result) });
  }

  #run(call: GameCall): { reply: string; chance: GameChance } {
    try {
      return this.#runner.call(call);
    } catch (error) {
      throw error instanceof CodeError ? refusalOf(error) : error;
    }
  }

  #errorAt(call: GameCall, failure: CallFailure): Refusal {
    return refusalOf(this.#runner.errorAt(call, failure));
  }
}

function badReturn(name: string, result: unknown): Message {
  const given = result === null ? message('file.nothing') : brief(result);
  return message('file.badReturn', { given, how: message(`own.${name}`) });
}
