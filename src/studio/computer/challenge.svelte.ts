import { onDestroy } from 'svelte';
import { fingerprintOf } from '../../core/fingerprint.ts';
import { reasonOf, type Message } from '../../core/message.ts';
import type { MatchSummary } from '../../game-file/players/match-result.ts';
import { runChallenge } from '../../sandbox/worker/run-match.ts';
import { SandboxWorker } from '../../sandbox/worker/sandbox-worker.ts';
import { randomSeed } from '../../site/browser/seed.ts';
import type { OpenProject } from '../projects/open-project.svelte.ts';
import type { Opponent } from './opponents.ts';

/** A project's strategy against an opponent. It goes on behind other tabs. Make it while a component starts. */
export class Challenge {
  readonly #project: OpenProject;
  readonly #worker: SandboxWorker;
  #source = '';

  /** What the student has chosen for the next match. */
  opponentId = $state<string>();
  games = $state(100);

  /** The match under way. */
  running = $state.raw<{ opponent: Message; games: number }>();
  summary = $state.raw<MatchSummary>();
  fault = $state.raw<Message>();

  constructor(project: OpenProject) {
    this.#project = project;
    this.#worker = new SandboxWorker(project.data.lang);
    onDestroy(() => this.#worker.stop());
  }

  /** Each match has new seeds, so that playing again shows how much is luck. */
  async start(source: string, { name, player: opponent }: Opponent): Promise<void> {
    if (this.running) return;
    const game = { source, lang: this.#project.data.lang };
    const { games } = this;
    this.#source = source;
    this.running = { opponent: name, games };
    this.summary = undefined;
    this.fault = undefined;
    // It can then be the opponent of a later version.
    void this.#project.keep();
    try {
      const player = { kind: 'file', ...game } as const;
      const request = {
        game,
        player,
        opponent,
        games,
        seedPrefix: `${randomSeed()}x`,
        hasSeedPerGame: true,
      };
      this.summary = await runChallenge(this.#worker, request, (soFar) => {
        this.summary = soFar;
        return true;
      });
    } catch (error) {
      this.fault = reasonOf(error);
    }
    this.#finish();
  }

  /** The games that have ended still count. */
  stop(): void {
    this.#worker.stop();
    this.#finish();
  }

  #finish(): void {
    const { running, summary } = this;
    this.running = undefined;
    if (!running || !summary?.games) return;
    const { games, wins, draws, seats } = summary;
    const of = fingerprintOf(this.#source);
    this.#project.addMatch({
      opponent: running.opponent,
      of,
      time: Date.now(),
      games,
      wins,
      draws,
      seats,
    });
  }
}
