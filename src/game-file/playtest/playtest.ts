import { message, type Message } from '../../core/message.ts';
import { lineOf } from '../../languages/faults.ts';
import type { FileState } from '../../languages/program.ts';
import type { Ending } from '../playout.ts';
import { recordOf, withoutGame } from '../records.ts';

/** Counted in work, so that every machine finds the same. Games that never stop are slow, and a few are enough. */
export const BUDGET = {
  games: 2000,
  moves: 50_000,
  movesAGame: 1000,
  endlessGames: 20,
  work: 500_000_000,
};

/** A game that went wrong. */
export interface Found {
  seed: string;
  moves: string[];
  ending: Ending;
}

/** It has `moves` only if it went wrong. */
export interface RandomGame extends Found {
  length: number;
  reached: string[];
  searchCost: number;
  work: number;
  neverStops: boolean;
}

export interface Finding {
  kind: Exclude<Ending['kind'], 'over'>;
  text: Message;
  line?: number;
  /** The shortest game found that leads to it, and how many games did. */
  record: string;
  moves: number;
  games: number;
}

export interface PlaytestReport {
  games: number;
  moves: number;
  /** From 0 to 1. */
  progress: number;
  findings: Finding[];
  neverReached: string[];
  /** How many of the games that ended had each length, and each winner. Winner 0 is a draw. */
  lengths: [moves: number, games: number][];
  wins: [player: number, games: number][];
}

/** The same for two games that go wrong in the same way. */
export function keyOf(ending: Ending): string {
  if (ending.kind === 'crash') return `crash:${lineOf(ending.fault)}`;
  return ending.kind === 'deadEnd' ? `deadEnd:${ending.state}` : ending.kind;
}

const count = (counts: Map<number, number>, key: number): unknown =>
  counts.set(key, (counts.get(key) ?? 0) + 1);

/** Adds up seeded games of random moves, which are played elsewhere (random-games.ts). */
export class Playtest {
  readonly #states: FileState[];
  readonly #reached = new Set<string>();
  readonly #lengths = new Map<number, number>();
  readonly #wins = new Map<number, number>();
  readonly #found = new Map<string, Found & { games: number }>();
  #games = 0;
  #moves = 0;
  #searchCost = 0;
  #endless = 0;
  #work = 0;

  constructor(states: FileState[]) {
    this.#states = states;
  }

  get progress(): number {
    const endless = this.#endless / BUDGET.endlessGames;
    return Math.min(
      1,
      Math.max(
        this.#games / BUDGET.games,
        (this.#moves + this.#searchCost) / BUDGET.moves,
        this.#work / BUDGET.work,
        endless,
      ),
    );
  }

  /** The first crash found so far. */
  get crash(): Message | undefined {
    const endings = [...this.#found.values()].map(({ ending }) => ending);
    return endings.find((ending) => ending.kind === 'crash')?.fault;
  }

  /** A game that comes after the budget is spent does not count. */
  add(game: RandomGame): void {
    if (this.progress === 1) return;
    const { seed, moves, ending, length } = game;
    this.#games++;
    this.#moves += length;
    this.#searchCost += game.searchCost;
    this.#work += game.work;
    if (game.neverStops) this.#endless++;
    for (const state of game.reached) this.#reached.add(state);
    if (ending.kind === 'over') {
      count(this.#lengths, length);
      if (ending.winners?.length === 0) count(this.#wins, 0);
      for (const winner of ending.winners ?? []) count(this.#wins, winner);
      return;
    }
    const known = this.#found.get(keyOf(ending));
    const shortest = known && known.moves.length <= moves.length ? known : { seed, moves, ending };
    this.#found.set(keyOf(ending), { ...shortest, games: (known?.games ?? 0) + 1 });
  }

  /** Replaces each finding's game with a shorter one. */
  async shorten(shorter: (found: Found) => Found | Promise<Found>): Promise<void> {
    for (const [key, found] of this.#found)
      this.#found.set(key, { ...found, ...(await shorter(found)) });
  }

  report(): PlaytestReport {
    const sorted = (counts: Map<number, number>): [number, number][] =>
      [...counts].sort(([one], [other]) => one - other);
    const states = this.#states.map(({ name }) => name);
    return {
      games: this.#games,
      moves: this.#moves,
      progress: this.progress,
      findings: [...this.#found.values()].map((found) => this.#findingOf(found)),
      neverReached: states.filter((state) => !this.#reached.has(state)),
      lengths: sorted(this.#lengths),
      wins: sorted(this.#wins),
    };
  }

  #findingOf({ seed, moves, ending, games }: Found & { games: number }): Finding {
    const where = { record: withoutGame(recordOf('', seed, moves)), moves: moves.length, games };
    if (ending.kind === 'crash')
      return { kind: 'crash', text: ending.fault, line: lineOf(ending.fault), ...where };
    if (ending.kind !== 'deadEnd')
      return {
        kind: 'endless',
        text: message(moves.length > 0 ? 'playtest.neverEnds' : 'playtest.neverEndsAtAll', {
          most: BUDGET.movesAGame,
          moves: moves.length,
        }),
        ...where,
      };
    const { state, isOpen } = ending;
    const line = this.#states.find(({ name }) => name === state)?.line ?? 1;
    return {
      kind: 'deadEnd',
      text: message(isOpen ? 'playtest.noExample' : 'playtest.stuck', { state, line }),
      line,
      ...where,
    };
  }
}
