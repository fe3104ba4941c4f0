import * as z from 'zod/mini';
import { langOfId, type Lang } from '../../core/lang.ts';
import { reasonOf, type Message } from '../../core/message.ts';
import { answerIdsOf } from '../../course/all-work.ts';
import type { MatchGame } from '../../game-file/players/match-result.ts';
import type { MatchFile } from '../../sandbox/worker/matches.ts';
import { SandboxWorker, workersForJob } from '../../sandbox/worker/sandbox-worker.ts';
import { storedMessage } from '../../storage/stored-message.ts';
import { TabState } from '../../storage/tab-state.svelte.ts';
import type { GradebookRow } from '../marking/gradebook.ts';
import type { Student } from '../student.ts';
import { standingsOf } from './standings.ts';
import {
  idOf,
  playPair,
  runTournament,
  type Meeting,
  type Tournament,
  type TournamentResult,
} from './tournament.ts';

export interface Entry {
  student: Student;
  file: MatchFile;
  /** It played its trial games without a fault. */
  works?: boolean;
}

/** A student's latest player that works, or else their latest. */
export function entriesOf(rows: GradebookRow[], item: string, only?: Lang): Entry[] {
  return rows.flatMap(({ student, handIns }) => {
    const tries = handIns.flatMap(({ work, marks }) =>
      answerIdsOf(item, only)
        .filter((id) => work[id]?.answer)
        .sort((one, other) => (work[one].time ?? 0) - (work[other].time ?? 0))
        .map((id) => ({
          source: work[id].answer ?? '',
          lang: langOfId(id),
          works: marks[id]?.done,
        })),
    );
    const chosen = tries.findLast(({ works }) => works) ?? tries.at(-1);
    if (!chosen) return [];
    return { student, file: { source: chosen.source, lang: chosen.lang }, works: chosen.works };
  });
}

const numbers = z.array(z.number());
const keptSchema = z.object({
  gamesAPair: z.number(),
  /** The tournament that `result` is of. */
  id: z.optional(z.string()),
  result: z.optional(
    z.object({
      seats: z.number(),
      meetings: z.array(
        z.object({ entries: numbers, overruns: numbers, faults: numbers, results: z.string() }),
      ),
      whyFaulty: z.record(z.string(), storedMessage),
      crash: z.optional(storedMessage),
    }),
  ),
});

/** One tournament on the marking page. Its result outlasts a reload, and playing it again gives the same. */
export class ClassTournament {
  readonly #game: MatchFile;
  readonly #readEntries: () => Entry[];
  readonly #kept: TabState<z.infer<typeof keptSchema>>;
  #workers: SandboxWorker[] = [];

  progress = $state.raw<{ done: number; total: number }>();
  fault = $state.raw<Message>();

  readonly entries = $derived.by(() => this.#readEntries());
  readonly #tournament: Tournament = $derived.by(() => ({
    game: this.#game,
    entries: this.entries.map(({ file }) => file),
    gamesAPair: this.gamesAPair,
  }));
  readonly #id = $derived(idOf(this.#tournament));
  readonly result: TournamentResult | undefined = $derived.by(() =>
    this.#kept.value.id === this.#id ? this.#kept.value.result : undefined,
  );
  /** It has been played, but with other entries or another number of games. */
  readonly isOutdated = $derived.by(() => !this.result && this.#kept.value.result !== undefined);
  readonly standings = $derived(this.result && standingsOf(this.result, this.entries.length));

  constructor(item: string, game: MatchFile, readEntries: () => Entry[]) {
    this.#game = game;
    this.#readEntries = readEntries;
    this.#kept = new TabState(`marking:1:tournament:${item}`, keptSchema, { gamesAPair: 20 });
  }

  get gamesAPair(): number {
    return this.#kept.value.gamesAPair;
  }

  set gamesAPair(gamesAPair: number) {
    this.#kept.value = { ...this.#kept.value, gamesAPair };
  }

  async start(): Promise<void> {
    if (this.progress) return;
    const tournament = this.#tournament;
    this.fault = undefined;
    this.progress = { done: 0, total: (this.entries.length * (this.entries.length - 1)) / 2 };
    this.#workers = workersForJob(this.#lang);
    try {
      const result = await runTournament(this.#workers, tournament, (done, total) => {
        this.progress = { done, total };
      });
      this.#kept.value = { gamesAPair: tournament.gamesAPair, id: idOf(tournament), result };
    } catch (error) {
      this.fault = reasonOf(error);
    } finally {
      this.stop();
    }
  }

  stop(): void {
    for (const worker of this.#workers) worker.stop();
    this.progress = undefined;
  }

  /** Only who won is kept, so a pair's games are played again to be shown. */
  async gamesOf(meeting: Meeting, seats: number): Promise<MatchGame[]> {
    const worker = new SandboxWorker(this.#lang);
    try {
      return await playPair(worker, this.#tournament, meeting, { id: this.#id, seats });
    } finally {
      worker.stop();
    }
  }

  get #lang(): Lang | undefined {
    return [this.#game, ...this.#tournament.entries].find(({ lang }) => lang)?.lang;
  }
}
