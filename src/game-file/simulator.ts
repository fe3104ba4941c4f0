import type { Random } from '../core/random.ts';
import type { Position } from '../core/step.ts';
import { spellMove, spellText } from '../languages/move-spelling.ts';
import {
  MAX_SEED,
  type MoveEvent,
  type PlayoutReply,
  type PlayoutRequest,
  type RawEnding,
  type StepReply,
  type StepRequest,
} from '../languages/simulation.ts';
import { GameChance } from '../sandbox/chance.ts';
import type { Runner } from '../sandbox/runner.ts';
import { winnersIn, type Context, type Rules } from './rules.ts';
import { TableError } from './table/raw-part.ts';

/** A playout stops after the move that passes this, so that no call takes long enough for a watchdog. */
const STEPS_A_CALL = 20_000_000;

/** Where a game waits, with no part of XState. */
export interface SimPosition {
  state: string;
  saved: string;
  chance: Random;
  moveCount: number;
}

/** A position at which a player moves, or the game is over. */
export interface Turn extends SimPosition {
  player: number;
  /** Set once it is over. None is a draw. */
  winners?: number[];
  /** How many pauses have passed since the move. */
  pauses: number;
  /** Empty unless they were asked for. */
  moves: MoveEvent[];
  outcomes: { usesChance: boolean; winners?: number[] }[];
}

export const simPositionOf = ({ state, context }: Position<Context>): SimPosition => ({
  state,
  saved: context.saved,
  chance: context.chance,
  moveCount: context.lastWait.moves,
});

/** As in a record. */
export const spellEvent = ({ type, value, isTyped }: MoveEvent): string =>
  isTyped ? spellText(type, String(value)) : spellMove(type, value);

export const seedFrom = ([word]: Random): number => ((word >>> 0) % MAX_SEED) + 1;

/** Undefined if the game goes on, or if `winner` names no players. */
export const winnersOf = (ending?: RawEnding | null): number[] | undefined =>
  ending ? winnersIn(ending.winner) : undefined;

function withoutRepeats({ moves, outcomes }: StepReply): Pick<StepReply, 'moves' | 'outcomes'> {
  const places = [...new Map(moves.map((move, at) => [spellEvent(move), at])).values()];
  return {
    moves: places.map((at) => moves[at]),
    outcomes: places.flatMap((at) => outcomes[at] ?? []),
  };
}

/**
 * Plays a file's game inside its interpreter (languages/simulation.ts). It explains no failure:
 * XState must make the same move, to find the fault.
 */
export class Simulator {
  readonly #runner: Runner;
  readonly #rules: Rules;
  #restore?: () => void;

  constructor(runner: Runner, rules: Rules) {
    this.#runner = runner;
    this.#rules = rules;
  }

  /** All that the file's code has done, in steps. */
  get work(): number {
    return this.#runner.work;
  }

  /** Notes how the interpreter stands the first time, and later puts it back so. Then the same calls count the same work. */
  rewind(): void {
    this.#restore ??= this.#runner.save();
    this.#restore();
  }

  /** With no `reply` it has failed, after `made` moves. */
  playOut(
    { state, saved, chance: generator, moveCount }: SimPosition,
    options: Omit<PlayoutRequest, 'kind' | 'state' | 'game'>,
  ): { reply?: PlayoutReply; made: number; chance: Random } {
    const chance = new GameChance(generator, moveCount);
    const result = this.#runner.tryCall({
      request: { kind: 'playout', state, game: saved, ...options },
      newChance: () => chance,
      onMove(steps) {
        chance.moveCount++;
        return steps < STEPS_A_CALL;
      },
      checkTable: (shownIn, table) => this.#isTable(shownIn, table),
    });
    const reply = typeof result === 'string' ? (JSON.parse(result) as PlayoutReply) : undefined;
    return { reply, made: chance.moveCount - moveCount, chance: chance.generator };
  }

  /** The move at which the last playout failed, if it failed in one. */
  lastTried(): MoveEvent | undefined {
    const newChance = (): GameChance => new GameChance([], 0);
    const result = this.#runner.tryCall({ request: { kind: 'lastTried' }, newChance });
    return (typeof result === 'string' && (JSON.parse(result) as MoveEvent | null)) || undefined;
  }

  /** Undefined if the file's code fails, or refuses the move. */
  step(
    { state, saved, chance: generator, moveCount }: SimPosition,
    options: Pick<StepRequest, 'event' | 'lists' | 'only'>,
  ): Turn | undefined {
    const chance = new GameChance(generator, moveCount);
    const result = this.#runner.tryCall({
      request: { kind: 'step', state, game: saved, ...options },
      newChance: () => chance,
      onMove() {
        chance.moveCount++;
        return true;
      },
    });
    if (typeof result !== 'string') return undefined;
    const reply = JSON.parse(result) as StepReply;
    const { moves, outcomes } = withoutRepeats(reply);
    const winners = winnersOf(reply.ending);
    if (reply.ending && !winners) return undefined;
    return {
      state: reply.state,
      saved: reply.game,
      chance: chance.generator,
      moveCount: moveCount + reply.pauses + (options.event ? 1 : 0),
      player: reply.player,
      winners,
      pauses: reply.pauses,
      moves,
      outcomes: outcomes.map(({ usesChance, ending }) => ({
        usesChance,
        winners: winnersOf(ending),
      })),
    };
  }

  /** Makes a move, if one is given, and lists the moves that a player then has. */
  nextTurn(position: SimPosition, event?: MoveEvent): Turn | undefined {
    return this.step(position, { event, lists: 'moves' });
  }

  #isTable(state: string, table: string): boolean {
    try {
      return Boolean(this.#rules.tableOf(JSON.parse(table), state));
    } catch (error) {
      if (error instanceof TableError) return false;
      throw error;
    }
  }
}
