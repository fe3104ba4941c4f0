import type { StoredLang } from '../../core/lang.ts';
import { reasonOf, type Message } from '../../core/message.ts';
import { fileInfo } from '../../game-file/file-info.ts';
import { FILE_ID, withoutGame } from '../../game-file/records.ts';
import type { Part } from '../../game-file/table/parts.ts';
import type { TestRun } from '../../game-file/tests.ts';
import type { FileMachine, Program } from '../../languages/program.ts';
import type { ConsoleLine } from '../../sandbox/worker/console-log.ts';
import type { FileDescription } from '../../sandbox/worker/describe-file.ts';
import type { FileReply } from '../../sandbox/worker/live-game.ts';
import { WorkerError } from '../../sandbox/worker/worker-error.ts';
import type { GameAssets } from '../../session/assets.ts';
import { FileBackend } from '../../session/file-backend.svelte.ts';
import { Session } from '../../session/session.svelte.ts';
import { randomSeed } from '../../site/browser/seed.ts';
import type { Locale } from '../../site/language/locale.ts';
import type { Strings, Translate } from '../../site/language/translate.ts';

const CHART_WORDS = ['label.if', 'label.always', 'label.otherwise', 'chart.anyState'];

/** Stands for the file's machine until a text has run. */
const NO_MACHINE: FileMachine = {
  initial: 'loading',
  states: [{ name: 'loading', final: false, tags: [], entry: [], exit: [], line: 1 }],
  arrows: [],
};

/** The text whose game is on the table. */
export interface RunningFile extends FileDescription {
  source: string;
  lang: StoredLang;
}

/** What came of the latest text. */
export interface LoadResult {
  source: string;
  program?: Program;
  /** Why its game is not on the table. */
  fault?: Message;
  printed: ConsoleLine[];
}

/**
 * A game file whose text may change while it is played. Each new text replays the same moves in one
 * Session. If it does not run, the last one that did stays. Make it while a component starts.
 */
export class LiveFile {
  readonly session: Session;
  readonly t: Translate;
  readonly lang: StoredLang;
  readonly #siteStrings: Strings;
  #backend!: FileBackend;
  #latestSource = '';
  /** The record that was opened. Moves that an edit has made illegal come back from it. */
  #openedRecord = $state('');

  running = $state.raw<RunningFile>();
  latest = $state.raw<LoadResult>();
  /** The latest text's tests, or why they could not be run. */
  tests = $state.raw<TestRun | Message>();
  /** Likely mistakes in the latest text that only playing it shows. */
  playWarnings = $state.raw<Message[]>([]);
  /** The text has changed since `latest`, so nothing should be made of that yet. */
  isBehind = $state(false);
  /** The code path shows how the file's `strategy` chose each of its moves. */
  tracesStrategy = $state(false);

  constructor(locale: Locale, strings: Strings, record: string, lang: StoredLang) {
    this.lang = lang;
    this.#siteStrings = strings;
    this.#openedRecord = record;
    this.session = new Session({
      game: { ...fileInfo(FILE_ID, '', NO_MACHINE), lang },
      // The code panel gets its listings with each scene, and is not drawn before there is a chart.
      assets: { game: FILE_ID, locale, strings, files: [] as string[] } as GameAssets,
      text: `game=${FILE_ID}`,
      newBackend: (client) => (this.#backend = new FileBackend(client, lang)),
    });
    this.t = this.session.t;
  }

  /** The record on the table, as a studio link spells it. */
  get record(): string {
    const { loading, fault, record } = this.session;
    return loading || fault ? this.#openedRecord : withoutGame(record);
  }

  get printed(): ConsoleLine[] {
    return this.latest?.fault ? this.latest.printed : this.session.printed;
  }

  /** Replays the game under a new text. One that a later text overtakes is skipped. */
  replayWith(source: string): Promise<void> {
    this.#latestSource = source;
    return this.#backend.enqueue(async () => {
      if (source === this.#latestSource) await this.#load(source, this.record);
    });
  }

  /** Puts a text that once ran on the table, in case the one that follows does not. */
  fallBackOn(source: string): void {
    void this.#backend.enqueue(() => this.#load(source, this.record));
  }

  /** Puts another record on the table, under the latest text if that runs. */
  openRecord(record: string, evenIfCrashing = false): Promise<void> {
    return this.#backend.enqueue(async () => {
      const source = this.#latestSource;
      const keepsWorkingGame = !evenIfCrashing && source !== this.running?.source;
      const { update } = await this.#load(source, record, keepsWorkingGame);
      if (update) return;
      this.#openedRecord = record;
      if (this.running) await this.#backend.runCommand({ type: 'open', text: withFileId(record) });
    });
  }

  /** A new game, with a new seed. `you` lists the people's seats, if the computer has the others. */
  newGame(you?: string): void {
    const { level } = this.session.record.settings;
    const computer = `you=${you}&${level ? `level=${level}&` : ''}`;
    void this.openRecord(`${you ? computer : ''}seed=${randomSeed()}`);
  }

  async toggleStrategyTrace(): Promise<void> {
    this.tracesStrategy = !this.tracesStrategy;
    await this.replayWith(this.#latestSource);
    if (this.tracesStrategy) this.showHands();
  }

  /** A strategy that has a hand of its own is traced only with X-ray. */
  showHands(): void {
    const hasHands = this.running?.secretKeys.hiddenFromOthers.length;
    if (hasHands && !this.session.scene.timeline.xray) this.session.send({ type: 'toggleXray' });
  }

  /** How many players the game on the table has. */
  async countSeats(): Promise<number | undefined> {
    const file = { id: FILE_ID, source: this.running?.source ?? '' };
    return (await this.#backend.enqueue((worker) => worker.call('describeForRoom', file)))
      ?.sizes[0];
  }

  /** The table at the end of each record. One that can no longer be played has none. */
  async tablesAt(records: string[]): Promise<(Part[] | undefined)[]> {
    return (await this.#backend.enqueue((worker) => worker.call('tablesAt', records))) ?? [];
  }

  async #load(source: string, record: string, keepsWorkingGame = true): Promise<FileReply> {
    const chartWords = Object.fromEntries(CHART_WORDS.map((key) => [key, this.#siteStrings[key]]));
    const request = {
      id: FILE_ID,
      source,
      record: withFileId(record),
      keepsWorkingGame,
      tracesStrategy: this.tracesStrategy,
      chartWords,
    };
    try {
      return await this.#backend.load(request, (reply) => this.#onLoaded(source, record, reply));
    } catch (error) {
      this.latest = { source, fault: reasonOf(error), printed: [] };
      this.tests = reasonOf(error);
      throw error;
    }
  }

  #onLoaded(source: string, record: string, reply: FileReply): void {
    const { program, fault, printed, description } = reply;
    const { session } = this;
    if (source !== this.latest?.source) this.playWarnings = [];
    this.latest = { source, program, fault, printed };
    session.notice = undefined;
    this.#check(source);
    if (!description) return;
    this.running = { ...description, source, lang: this.lang };
    this.#openedRecord = record;
    const strings = { ...this.#siteStrings, ...description.strings };
    session.game = { ...fileInfo(FILE_ID, source, description.program.machine), lang: this.lang };
    session.assets = { ...session.assets, strings, chart: description.chart };
  }

  #check(source: string): void {
    void this.#backend.enqueue(async (worker) => {
      if (source !== this.#latestSource) return;
      try {
        const checked = await worker.call('checkFile');
        this.tests = checked?.tests;
        this.playWarnings = checked?.warnings ?? [];
      } catch (error) {
        this.tests = reasonOf(error);
        if (error instanceof WorkerError) throw error;
      }
    });
  }
}

const withFileId = (record: string): string => `game=${FILE_ID}&${record}`;
