import type { MatchSummary } from '../../game-file/players/match-result.ts';
import type { PlayerSpec } from '../../game-file/players/player.ts';
import type { MatchFile } from '../../sandbox/worker/matches.ts';
import { runChallenge } from '../../sandbox/worker/run-match.ts';
import type { SandboxClient } from '../../sandbox/worker/sandbox-worker.ts';

/** A strategy must do so well on seeds 1, 2, 3…, at the task's own game and not at the student's copy. */
export interface PlayerTask {
  game: MatchFile;
  opponent: PlayerSpec;
  games: number;
  /** At least so many, and at most so many. */
  wins: number;
  losses: number;
}

export interface PlayerVerdict {
  kind: 'passed' | 'outplayed';
  task: Omit<PlayerTask, 'game' | 'opponent'>;
  summary: MatchSummary;
}

/** With `quickly`, it stops as soon as the strategy cannot pass. It throws a Refusal for a file that does not start. */
export async function judgePlayer(
  worker: SandboxClient,
  { game, opponent, ...task }: PlayerTask,
  file: MatchFile,
  quickly = false,
): Promise<PlayerVerdict> {
  const canPass = ({ games, wins, draws, fault }: MatchSummary): boolean =>
    !fault && wins + task.games - games >= task.wins && games - wins - draws <= task.losses;
  const request = { game, player: { kind: 'file', ...file } as const, opponent, games: task.games };
  const summary = await runChallenge(worker, request, (soFar) => !quickly || canPass(soFar));
  return { kind: canPass(summary) ? 'passed' : 'outplayed', task, summary };
}
