import type { FileGame } from '../file-game.ts';
import { neverStops, Playout, type Ending } from '../playout.ts';
import type { Found } from './playtest.ts';

/** What the search for a shorter game may spend, in moves played. A loop costs far more than a move. */
const MAX_MOVES = 20_000;
const COST_OF_A_LOOP = 1000;
const MAX_WORK = 60_000_000;
const TRIES_TO_END = 4;

/** Plays a list of moves, passing over those that are not legal, and then at random for at most `more`. */
function tryMoves(game: FileGame, seed: string, moves: string[], more: number, luck = ''): Found {
  const playout = new Playout(game);
  function opening(): void {
    playout.begin(seed);
    for (const move of moves) if (!playout.isOver && playout.isOffered(move)) playout.take(move);
  }
  const ending = playout.finish(opening, luck, more);
  return { seed, moves: playout.moves, ending };
}

/** Drops runs of moves, long ones first, for as long as the game still goes wrong in the same way. */
export function shorten(game: FileGame, found: Found, isSame: (ending: Ending) => boolean): Found {
  let best = found;
  let left = MAX_MOVES;
  const mostWork = game.simulator.work + MAX_WORK;
  const sizes = [64, 32, 16, 8, 4, 3, 2, 1];
  for (let improved = true; improved && left > 0;) {
    improved = false;
    for (const size of sizes) {
      for (let from = 0; from + size <= best.moves.length && left > 0; from++) {
        // One more move is tried, since that is how a dead end shows.
        const tried = tryMoves(game, best.seed, best.moves.toSpliced(from, size), 1);
        const looped = tried.ending.kind === 'crash' && neverStops(tried.ending);
        left -= looped ? COST_OF_A_LOOP : best.moves.length;
        if (game.simulator.work > mostWork) left = 0;
        if (!isSame(tried.ending) || tried.moves.length >= best.moves.length) continue;
        best = tried;
        improved = true;
        from--;
      }
    }
  }
  return best;
}

/** The first moves of an endless game, as far as the place from which no further try found an end. */
export function whereItNeverEnds(game: FileGame, found: Found, movesAGame: number): Found {
  const { seed, moves } = found;
  function isTrapped(kept: number): boolean {
    for (let luck = 0; luck < TRIES_TO_END; luck++) {
      const { ending } = tryMoves(game, seed, moves.slice(0, kept), movesAGame, String(luck));
      if (ending.kind !== 'endless') return false;
    }
    return true;
  }
  let kept = 0;
  while (kept < moves.length && !isTrapped(kept)) kept = Math.min(2 * kept + 1, moves.length);
  for (let free = Math.floor((kept - 1) / 2); kept - free > 1;) {
    const middle = Math.floor((free + kept) / 2);
    if (isTrapped(middle)) kept = middle;
    else free = middle;
  }
  return { ...found, moves: moves.slice(0, kept) };
}
