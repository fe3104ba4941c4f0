import type { FileGame } from '../file-game.ts';
import { neverStops, Playout, type Ending } from '../playout.ts';
import { BUDGET, keyOf, type Found, type RandomGame } from './playtest.ts';
import { shorten, whereItNeverEnds } from './shorten.ts';

// The part of a playtest that runs the file's code.

export function playRandomGame(game: FileGame, number: number): RandomGame {
  const seed = String(number);
  const reached = new Set<string>();
  const playout = new Playout(game, (state) => reached.add(state));
  const workBefore = game.simulator.work;
  const ending = playout.finish(() => playout.begin(seed), `moves:${seed}`, BUDGET.movesAGame);
  return {
    seed,
    ending,
    moves: ending.kind === 'over' ? [] : playout.moves,
    length: playout.moves.length,
    reached: [...reached],
    searchCost: playout.searchCost,
    work: game.simulator.work - workBefore,
    neverStops: neverStops(ending),
  };
}

/** The games come out the same in any worker, whatever it has played before. */
export function playRandomGames(game: FileGame, first: number, count: number): RandomGame[] {
  game.simulator.rewind();
  return Array.from({ length: count }, (_, index) => playRandomGame(game, first + index));
}

/** Tries to make a finding's game shorter still. */
export function shortenFound(game: FileGame, found: Found): Found {
  game.simulator.rewind();
  if (found.ending.kind === 'endless') return whereItNeverEnds(game, found, BUDGET.movesAGame);
  return shorten(game, found, (ending: Ending) => keyOf(ending) === keyOf(found.ending));
}
