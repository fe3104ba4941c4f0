import { reasonOf, type Message } from '../core/message.ts';
import { pickerFor, randomFor, type Picker, type Random } from '../core/random.ts';
import type { Position } from '../core/step.ts';
import type { FullStep } from '../engine/machine/stepper.ts';
import { splitMove } from '../languages/move-spelling.ts';
import type { PlayoutReply } from '../languages/simulation.ts';
import { isOverBudget } from '../sandbox/budget.ts';
import type { FileGame } from './file-game.ts';
import { waitingAt } from './file-stepper.ts';
import type { Context } from './rules.ts';
import { seedFrom, simPositionOf, spellEvent, winnersOf } from './simulator.ts';
import { eventAt, manyMovesAt, someMovesAt } from './table/moves.ts';
import type { Table } from './table/parts.ts';

export type FilePosition = Position<Context>;

const MISSES_PER_MOVE = 2;

/** How a game of random moves came out. */
export type Ending =
  | { kind: 'over'; winners?: number[] }
  | { kind: 'crash'; fault: Message }
  /** With `isOpen`, a person could type a move that was not tried. */
  | { kind: 'deadEnd'; state: string; isOpen: boolean }
  | { kind: 'endless' };

/** It went on until it was stopped: from move to move, round automatic arrows, or in a loop. */
export function neverStops(ending: Ending): boolean {
  if (ending.kind !== 'crash') return ending.kind === 'endless';
  const cause = ending.fault.values?.cause as Message | undefined;
  return isOverBudget(cause) || cause?.code === 'file.automaticLoop';
}

/** A game under way that nobody watches. If a move crashes it, that move is its last. */
export class Playout {
  readonly moves: string[] = [];
  position!: FilePosition;
  /** How many moves were refused at tables with an input, where most are. */
  #misses = 0;
  /** For the simulation's next choice of move. */
  #seed = 1;
  readonly #game: FileGame;
  readonly #onEnter?: (state: string) => void;

  /** `onEnter` is told of each state that the machine enters. */
  constructor(game: FileGame, onEnter?: (state: string) => void) {
    this.#game = game;
    this.#onEnter = onEnter;
  }

  get isOver(): boolean {
    return this.position.context.lastWait.over;
  }

  /** What looking for legal moves has cost, in moves. */
  get searchCost(): number {
    return this.#misses / MISSES_PER_MOVE;
  }

  get table(): Table {
    return this.#game.offeredAt(this.position.context);
  }

  begin(seed: string): void {
    const { stepper, play, outline } = this.#game;
    this.#onEnter?.(outline.initial);
    this.#follow(stepper.begin(play.start({}, seed)));
  }

  /** XState makes a move that is offered. False if the machine refuses it. */
  take(move: string): boolean {
    this.moves.push(move);
    const steps = this.#game.stepper.steps(this.position, splitMove(move));
    if (steps.length > 0) {
      this.#follow(steps);
      return true;
    }
    this.moves.pop();
    if (this.table.inputs.length > 0) this.#misses++;
    return false;
  }

  isOffered(move: string): boolean {
    const { type, valueText } = splitMove(move);
    return eventAt(this.table, type, valueText) !== undefined;
  }

  /** Makes any legal move. Those that one press makes are each as likely as another. False if there is none. */
  takeAny(pick: Picker): boolean {
    const { table } = this;
    if (this.#takeOneOf(someMovesAt(table, pick), pick)) return true;
    return table.inputs.length > 0 && manyMovesAt(table, pick).some((move) => this.take(move));
  }

  #takeOneOf(untried: string[], pick: Picker): boolean {
    while (untried.length > 0) {
      const move = pick(untried);
      if (this.take(move)) return true;
      untried.splice(untried.indexOf(move), 1);
    }
    return false;
  }

  /** Does some `opening` work, and then plays at random for at most so many moves. */
  finish(opening: () => unknown, luck: string, maxMoves: number): Ending {
    const pick = pickerFor(luck);
    this.#seed = seedFrom(randomFor(luck, 1));
    try {
      opening();
      const lastMove = this.moves.length + maxMoves;
      while (!this.isOver) {
        const before = this.moves.length;
        if (before === lastMove) return { kind: 'endless' };
        const { winners, failedAt } = this.#simulate(lastMove - before);
        if (winners) return { kind: 'over', winners };
        // XState makes the move at which the simulation stopped, and so finds any fault there.
        if (failedAt !== undefined && this.take(failedAt)) continue;
        if (this.moves.length === before && !this.takeAny(pick)) return this.#deadEnd();
      }
      // The last table is drawn too, since that may crash.
      this.#game.offeredAt(this.position.context);
      return { kind: 'over', winners: this.#game.rules.winners(this.position.context) };
    } catch (error) {
      return { kind: 'crash', fault: reasonOf(error) };
    }
  }

  #deadEnd(): Ending {
    const isOpen = this.table.inputs.some(({ kind }) => kind !== 'selection');
    return { kind: 'deadEnd', state: this.position.state, isOpen };
  }

  /** Plays on inside the interpreter, as far as that can. */
  #simulate(most: number): { winners?: number[]; failedAt?: string } {
    const { simulator } = this.#game;
    const from = simPositionOf(this.position);
    const options = { seed: this.#seed, most, isChecked: true };
    const { reply, made, chance } = simulator.playOut(from, options);
    if (reply) {
      this.#record(reply, chance);
      return { winners: winnersOf(reply.ending) };
    }
    // A failed move leaves `game` half changed, so the moves before it are played again.
    const tried = simulator.lastTried();
    const again = simulator.playOut(from, { ...options, most: made });
    if (!again.reply) return {};
    this.#record(again.reply, again.chance);
    return { failedAt: tried && spellEvent(tried) };
  }

  #record({ state, game, moves, misses, visited, seed }: PlayoutReply, chance: Random): void {
    const before = this.position.context;
    const { machine } = this.#game.program;
    const moveCount = before.lastWait.moves + moves.length;
    const context = waitingAt(machine, state, { ...before, saved: game, chance }, moveCount);
    this.position = { state, context };
    this.moves.push(...moves.map(spellEvent));
    this.#misses += misses;
    this.#seed = seed;
    for (const each of visited) this.#onEnter?.(each);
  }

  #follow(steps: FullStep[]): void {
    for (const { state } of steps) this.#onEnter?.(state);
    this.position = steps[steps.length - 1] as Position as FilePosition;
  }
}
