import { legalMoves } from '../../core/legality.ts';
import { reasonOf } from '../../core/message.ts';
import { extend, replay, type History } from '../../core/playback.ts';
import { randomFor, roll } from '../../core/random.ts';
import { writeRecord } from '../../core/record.ts';
import { askOwnRule, withRules } from '../../core/tracer.ts';
import { canonical, type Case, type Subject } from '../../course/exercises/exercise.ts';

// An exercise's cases are the calls that real games make to the true rule, so each can be opened as a game.

const RANDOM_MOVES = 360;
const MOVES_A_GAME = 6;
const MOST_RANDOM_CASES = 300;

/** A played record, and a last move that it tries and is refused. */
export interface Boundary {
  history: History;
  tried?: string;
}

/** Fewer cards and pieces first, then the shorter game. */
const sizeOf = ({ args, record }: Case): number =>
  (JSON.stringify(args).match(/\w+/g)?.length ?? 0) * 1000 + record.length;

export function casesOf({ id, name, file }: Subject, boundaries: Boundary[]): Case[] {
  const found = new Map<string, Case>();

  function watch<Result>(
    { record }: History,
    move: string | undefined,
    work: () => Result,
  ): Result {
    function spy(...args: unknown[]): unknown {
      const result = askOwnRule(file, name, args);
      const key = canonical(args);
      if (!found.has(key)) found.set(key, { args, result, record: writeRecord(record), move });
      return result;
    }
    return withRules({ [name]: spy }, work);
  }

  function tryMove(history: History, move: string): History | undefined {
    try {
      return watch(history, move, () => extend(history, history.record.moves.length, move));
    } catch (error) {
      return void reasonOf(error);
    }
  }

  function begin({ game, record }: History): History {
    const start = replay(game, { ...record, moves: [], at: undefined }).history;
    return watch(start, undefined, () => replay(game, start.record).history);
  }

  const candidates = ({ game, positions }: History): string[] =>
    game.moves(positions[positions.length - 1].context);

  for (const { history, tried } of boundaries) {
    const end = history.record.moves.reduce(
      (played, move) => tryMove(played, move) ?? played,
      begin(history),
    );
    for (const move of [tried ?? [], candidates(end)].flat()) tryMove(end, move);
  }
  const chosen = found.size;

  let random = randomFor(id, 0);
  function pick<Item>(items: Item[]): Item {
    const rolled = roll(random, items.length);
    random = rolled.random;
    return items[rolled.value];
  }
  for (let games = 0; games < RANDOM_MOVES / MOVES_A_GAME; games++) {
    // Each boundary's rules or board, on a new shuffle with nothing stacked.
    const { game, record, positions } = boundaries[games % boundaries.length].history;
    const settings = { ...record.settings, cards: '', hidden: '' };
    let history = begin({ game, positions, record: { ...record, settings, seed: String(games) } });
    for (let moves = 0; moves < MOVES_A_GAME; moves++) {
      const legal = legalMoves(game, history.positions[moves]).filter(
        (move) => !/^(restart|resign|timeout)$/.test(move),
      );
      if (legal.length === 0) break;
      tryMove(history, pick(candidates(history)));
      history = tryMove(history, pick(legal)) ?? history;
    }
  }

  const all = [...found.values()];
  const stride = Math.ceil((all.length - chosen) / MOST_RANDOM_CASES);
  return all
    .filter((_, index) => index < chosen || index % stride === 0)
    .sort((a, b) => sizeOf(a) - sizeOf(b));
}
