import { fingerprintOf } from '../../core/fingerprint.ts';
import { Refusal, type Message } from '../../core/message.ts';
import { MAX_OVERRUNS, overrunsIn, type MatchGame } from '../../game-file/players/match-result.ts';
import type { PlayerSpec } from '../../game-file/players/player.ts';
import { runInOrder } from '../../sandbox/worker/in-order.ts';
import type { MatchFile } from '../../sandbox/worker/matches.ts';
import { runMatch } from '../../sandbox/worker/run-match.ts';
import type { SandboxClient } from '../../sandbox/worker/sandbox-worker.ts';

// Every entry meets every other, on the same seeds, with the seats rotated.

export interface Tournament {
  game: MatchFile;
  entries: MatchFile[];
  gamesAPair: number;
}

/** Two entries, and how many games each had lost by running out of budget before they met. */
export interface Pair {
  entries: number[];
  overruns: number[];
}

export interface Meeting extends Pair {
  /** For each game, who won: `0` or `1` for an entry, `b` for both, `d` for a draw, and `x` for neither. */
  results: string;
  faults: number[];
}

export interface TournamentResult {
  seats: number;
  meetings: Meeting[];
  /** Each entry's first fault, by its number. */
  whyFaulty: Record<string, Message>;
  /** The first time that the game's own code failed. */
  crash?: Message;
}

/** It depends on every entry, so no entry can know its dice in advance. */
export const idOf = (tournament: Tournament): string => fingerprintOf(JSON.stringify(tournament));

/** In these games the two entries are players 0 and 1, and random moves fill any other seats. */
export async function playPair(
  worker: SandboxClient,
  { game, entries, gamesAPair }: Tournament,
  pair: Pair,
  { id, seats }: { id: string; seats: number },
): Promise<MatchGame[]> {
  // Among three or more it matters who follows whom, so the two change places half-way.
  const orders =
    seats > 2
      ? [
          [0, 1],
          [1, 0],
        ]
      : [[0, 1]];
  const games = Math.ceil(gamesAPair / orders.length / seats) * seats;
  const played: MatchGame[] = [];
  for (const order of orders) {
    const players: PlayerSpec[] = [
      ...order.map((side) => ({ kind: 'file', ...entries[pair.entries[side]] }) as const),
      ...Array<PlayerSpec>(seats - 2).fill({ kind: 'random' }),
    ];
    const overruns = order.map((side) => pair.overruns[side] + overrunsIn(played, side));
    const some = await runMatch(worker, {
      game,
      players,
      games,
      overruns,
      seedPrefix: id.slice(0, 6),
    });
    const sideOf = (player: number): number => order[player] ?? player;
    played.push(
      ...some.map((each) => ({
        ...each,
        seats: each.seats.map(sideOf),
        winners: each.winners.map(sideOf),
        faults: each.faults.map((fault) => ({ ...fault, player: sideOf(fault.player) })),
      })),
    );
  }
  return played;
}

function letterOf({ winners }: MatchGame): string {
  const sides = winners.filter((player) => player < 2);
  if (sides.length > 0) return sides.length > 1 ? 'b' : String(sides[0]);
  return winners.length > 0 ? 'x' : 'd';
}

/** The result is the same for any number of workers. */
export async function runTournament(
  workers: SandboxClient[],
  tournament: Tournament,
  onProgress: (done: number, total: number) => void,
): Promise<TournamentResult> {
  const { seats } = await workers[0].call('describeForMatch', tournament.game);
  if (seats < 2) throw new Refusal('tournament.oneSeat');
  const setup = { id: idOf(tournament), seats };
  const numbers = [...tournament.entries.keys()];
  const pairs = numbers.flatMap((one) => numbers.slice(one + 1).map((other) => [one, other]));
  const overruns = numbers.map(() => 0);
  const result: TournamentResult = { seats, meetings: [], whyFaulty: {} };

  async function play(worker: SandboxClient, job: number): Promise<[Pair, MatchGame[]]> {
    const pair = { entries: pairs[job], overruns: pairs[job].map((entry) => overruns[entry]) };
    return [pair, await playPair(worker, tournament, pair, setup)];
  }

  function record([pair, games]: [Pair, MatchGame[]]): void {
    const faults = pair.entries.map((entry, side) => {
      const own = games.flatMap((game) => game.faults.filter(({ player }) => player === side));
      const why = own.find((fault) => fault.why)?.why;
      if (why) result.whyFaulty[entry] ??= why;
      overruns[entry] = Math.min(overruns[entry] + overrunsIn(games, side), MAX_OVERRUNS);
      return own.length;
    });
    result.crash ??= games.find(({ crash }) => crash)?.crash;
    result.meetings.push({ ...pair, faults, results: games.map(letterOf).join('') });
    onProgress(result.meetings.length, pairs.length);
  }

  await runInOrder(workers, pairs.length, play, async (played, job, worker) => {
    // An earlier pair may have ended since this one began, and changed who forfeits.
    const isStale = played[0].entries.some(
      (entry, side) => overruns[entry] !== played[0].overruns[side],
    );
    record(isStale ? await play(worker, job) : played);
    return true;
  });
  return result;
}
