import { BUDGET, Playtest, type PlaytestReport } from '../../game-file/playtest/playtest.ts';
import type { GameFile } from './api.ts';
import { runInOrder } from './in-order.ts';
import type { SandboxClient } from './sandbox-worker.ts';

const LARGEST_BATCH = 25;

/** Small at first, so that a slow game shows progress and a broken one its fault. */
function batches(): { first: number; count: number }[] {
  const all = [];
  for (let first = 1; first <= BUDGET.games;) {
    const count = Math.min(Math.ceil(first / 8), LARGEST_BATCH);
    all.push({ first, count });
    first += count;
  }
  return all;
}

/** `onProgress` is told what has been found so far, and returns false to stop there. */
export async function runPlaytest(
  workers: SandboxClient[],
  file: GameFile,
  onProgress: (report: PlaytestReport) => boolean,
): Promise<PlaytestReport> {
  const jobs = batches();
  let playtest: Playtest | undefined;
  await runInOrder(
    workers,
    jobs.length,
    (worker, job) => worker.call('playRandomGames', file, jobs[job].first, jobs[job].count),
    ({ states, games }) => {
      playtest ??= new Playtest(states);
      for (const game of games) playtest.add(game);
      return onProgress(playtest.report()) && playtest.progress < 1;
    },
  );
  playtest ??= new Playtest([]);
  await playtest.shorten((found) => workers[0].call('shortenFound', file, found));
  return playtest.report();
}
