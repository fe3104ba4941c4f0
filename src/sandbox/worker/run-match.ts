import { message, Refusal } from '../../core/message.ts';
import {
  MAX_OVERRUNS,
  summaryOf,
  type MatchGame,
  type MatchSummary,
} from '../../game-file/players/match-result.ts';
import type { PlayerSpec } from '../../game-file/players/player.ts';
import type { MatchRequest } from './matches.ts';
import type { SandboxClient } from './sandbox-worker.ts';

const BATCH_MS = 250;

type OnProgress = (games: MatchGame[]) => boolean;

const hasStalled = (error: unknown): boolean =>
  error instanceof Refusal && error.reason.code === 'edit.stalled';

async function play(
  worker: SandboxClient,
  request: MatchRequest,
  ms: number,
  onProgress: (games: MatchGame[], next?: number) => boolean,
): Promise<MatchGame[]> {
  const games: MatchGame[] = [];
  await worker.call('beginMatch', request);
  for (;;) {
    const { games: ended, next } = await worker.call('continueMatch', ms);
    games.push(...ended);
    if (!onProgress(games, next) || next === undefined) return games;
  }
}

/** Finds whose code the watchdog has stopped, by playing again one move at a time. */
async function findStalling(
  worker: SandboxClient,
  request: MatchRequest,
): Promise<number | undefined> {
  let asked: number | undefined;
  try {
    for (const [place, player] of request.players.entries()) {
      asked = place;
      await worker.call('requirePlayer', request.game, player).catch((error: unknown) => {
        if (hasStalled(error)) throw error;
      });
    }
    await play(worker, request, 0, (_, next) => {
      asked = next;
      return true;
    });
    return undefined;
  } catch (error) {
    if (!hasStalled(error)) throw error;
    return request.players[asked ?? -1]?.kind === 'file' ? asked : undefined;
  }
}

/**
 * `onProgress` is given the games so far, and returns false to stop there. A player whose work no
 * budget can count or stop forfeits all its games.
 */
export async function runMatch(
  worker: SandboxClient,
  request: MatchRequest,
  onProgress: OnProgress = () => true,
): Promise<MatchGame[]> {
  try {
    return await play(worker, request, BATCH_MS, onProgress);
  } catch (error) {
    const stalling = hasStalled(error) ? await findStalling(worker, request) : undefined;
    if (stalling === undefined) throw error;
    const players = request.players.with(stalling, { kind: 'random' });
    const overruns = players.map((_, player) =>
      player === stalling ? MAX_OVERRUNS : (request.overruns?.[player] ?? 0),
    );
    const games = await runMatch(worker, { ...request, players, overruns }, onProgress);
    const fault = { player: stalling, isOverBudget: true, why: message('match.stalled') };
    return games.map((game) => ({
      ...game,
      faults: game.faults.map((each) => (each.player === stalling ? fault : each)),
    }));
  }
}

/** Plays one player against an opponent in each of the other seats. It throws a Refusal if the player does not start. */
export async function runChallenge(
  worker: SandboxClient,
  {
    player,
    opponent,
    ...request
  }: Omit<MatchRequest, 'players'> & Record<'player' | 'opponent', PlayerSpec>,
  onProgress: (summary: MatchSummary) => boolean = () => true,
): Promise<MatchSummary> {
  const { seats } = await worker.call('describeForMatch', request.game);
  await worker.call('requirePlayer', request.game, player);
  const players = [player, ...Array<PlayerSpec>(seats - 1).fill(opponent)];
  const games = await runMatch(worker, { ...request, players }, (soFar) =>
    onProgress(summaryOf(soFar, seats)),
  );
  return summaryOf(games, seats);
}
