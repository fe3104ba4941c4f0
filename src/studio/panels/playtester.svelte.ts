import { onDestroy } from 'svelte';
import * as z from 'zod/mini';
import { fingerprintOf } from '../../core/fingerprint.ts';
import type { StoredLang } from '../../core/lang.ts';
import { reasonOf, type Message } from '../../core/message.ts';
import type { PlaytestReport } from '../../game-file/playtest/playtest.ts';
import { FILE_ID } from '../../game-file/records.ts';
import { runPlaytest } from '../../sandbox/worker/run-playtest.ts';
import { workersForJob, type SandboxWorker } from '../../sandbox/worker/sandbox-worker.ts';
import { storedMessage } from '../../storage/stored-message.ts';
import { TabState } from '../../storage/tab-state.svelte.ts';

const counts = z.array(z.tuple([z.number(), z.number()]));

/** Any damage drops the whole report: with a finding missing, it would pass a faulty game. */
const reportSchema: z.ZodMiniType<PlaytestReport> = z.object({
  games: z.number(),
  moves: z.number(),
  progress: z.number(),
  findings: z.array(
    z.object({
      kind: z.enum(['crash', 'deadEnd', 'endless']),
      text: storedMessage,
      line: z.optional(z.number()),
      record: z.string(),
      moves: z.number(),
      games: z.number(),
    }),
  ),
  neverReached: z.array(z.string()),
  lengths: counts,
  wins: counts,
});

const playtestSchema = z.object({
  /** The fingerprint of the text that was tested. */
  of: z.optional(z.string()),
  report: z.optional(reportSchema),
  ended: z.optional(z.boolean()),
});

/** A project's playtest. It goes on behind other tabs, and its report outlasts a reload. Make it while a component starts. */
export class Playtester {
  readonly #workers: SandboxWorker[];
  readonly #kept: TabState<z.infer<typeof playtestSchema>>;
  #stopping = false;

  running = $state(false);
  fault = $state.raw<Message>();

  constructor(project: string, lang: StoredLang) {
    this.#workers = workersForJob(lang);
    this.#kept = new TabState(`playtest:1:${project}`, playtestSchema, {});
    onDestroy(() => this.#stopWorkers());
  }

  get report(): PlaytestReport | undefined {
    return this.#kept.value.report;
  }

  /** False if a reload cut it short. */
  get ended(): boolean {
    return this.#kept.value.ended === true;
  }

  isAbout = (source: string): boolean => this.#kept.value.of === fingerprintOf(source);

  async start(source: string): Promise<void> {
    if (this.running) return;
    const of = fingerprintOf(source);
    this.running = true;
    this.#stopping = false;
    this.fault = undefined;
    this.#kept.value = { of };
    try {
      const report = await runPlaytest(this.#workers, { id: FILE_ID, source }, (soFar) => {
        this.#kept.value = { of, report: soFar };
        return !this.#stopping;
      });
      this.#kept.value = { of, report, ended: true };
    } catch (error) {
      this.fault = reasonOf(error);
    } finally {
      this.running = false;
      this.#stopWorkers();
    }
  }

  #stopWorkers(): void {
    for (const worker of this.#workers) worker.stop();
  }

  /** What has been found so far stays. */
  stop(): void {
    this.#stopping = true;
  }
}
