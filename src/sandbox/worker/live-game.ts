import { unlessRefused, reasonOf, Refusal, type Message } from '../../core/message.ts';
import { pickerFor } from '../../core/random.ts';
import { gameIdOf, parseRecord, type GameRecord } from '../../core/record.ts';
import type { Code } from '../../engine/code.ts';
import { openRecord } from '../../engine/playback.ts';
import { openPlayState } from '../../engine/play/commands.ts';
import type { Answer, Queries } from '../../engine/play/queries.ts';
import { GameStore, type Update } from '../../engine/play/game-store.ts';
import type { Command, ViewSettings } from '../../engine/play/play-state.ts';
import type { FileGame } from '../../game-file/file-game.ts';
import { openFile, type OpenFile } from '../../game-file/open-file.ts';
import { StrategyTrace } from '../../game-file/players/strategy-trace.ts';
import { Playout } from '../../game-file/playout.ts';
import { withGame } from '../../game-file/records.ts';
import { someMovesAt } from '../../game-file/table/moves.ts';
import type { Part } from '../../game-file/table/parts.ts';
import { runTests, type TestRun } from '../../game-file/tests.ts';
import { textAsNumberWarnings } from '../../game-file/text-as-number.ts';
import { gameNamed } from '../../games/all.ts';
import { crashIn } from '../../languages/faults.ts';
import { splitMove } from '../../languages/move-spelling.ts';
import { eventsOf, type Program } from '../../languages/program.ts';
import type { Strings } from '../../site/language/translate.ts';
import { loadChanged } from '../changed-game.ts';
import type { RunnerOptions } from '../runner.ts';
import { ConsoleLog, type ConsoleLine } from './console-log.ts';
import { describeFile, type FileDescription } from './describe-file.ts';
import { drawable } from './drawable.ts';
import { OwnStrategy } from './own-strategy.ts';

export interface WorkerUpdate extends Update {
  printed?: ConsoleLine[];
}

export interface FileRequest {
  id: string;
  source: string;
  record: string;
  viewSettings: ViewSettings;
  /** If this record crashes, and the one on the table does not, that one stays. */
  keepsWorkingGame?: boolean;
  /** The code path shows how the file's `strategy` chose each of its moves. */
  tracesStrategy?: boolean;
  /** With these, the reply describes the file (describe-file.ts). */
  chartWords?: Strings;
}

/** What came of opening a file. With no `update`, the game that was on the table is still there. */
export interface FileReply {
  /** Missing if the text cannot be read, or its top level run. */
  program?: Program;
  fault?: Message;
  printed: ConsoleLine[];
  update?: WorkerUpdate;
  description?: FileDescription;
}

/** What is found by playing the latest file. */
export interface FileCheck {
  tests: TestRun;
  warnings: Message[];
}

const crashOf = ({ fault, scene }: Update): Message | undefined =>
  crashIn(fault) ?? scene.drawError;

/** A record with no moves runs no action. So one move of each event is tried in its place. */
function crashOfFirstMoves(game: FileGame, { seed, moves }: GameRecord): Message | undefined {
  if (moves.length > 0) return undefined;
  const crashes = eventsOf(game.program.machine).map((event) => {
    const playout = new Playout(game);
    function tryEvent(): void {
      playout.begin(seed);
      someMovesAt(playout.table, pickerFor(seed)).some(
        (move) => splitMove(move).type === event && playout.take(move),
      );
    }
    const ending = playout.finish(tryEvent, seed, 0);
    return ending.kind === 'crash' ? ending.fault : undefined;
  });
  return crashes.find(Boolean);
}

/** Odd data from a changed rule can break the engine in any way, and that is the rule's fault. */
function blamingChangedRule<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('edit.machineBreaks');
  }
}

/** The game on one page's table, if it has a student's code in it: a game file, or changed rules. */
export class LiveGame {
  readonly #options: RunnerOptions;
  #store?: GameStore;
  /** Set while the game on the table is a file. */
  #file?: { opened: OpenFile; log: ConsoleLog; strategy?: StrategyTrace };
  readonly #ownStrategy: OwnStrategy;
  #isWorking = false;
  /** The last file that loaded, even if it was not put on the table. */
  #latestFile?: FileGame;

  constructor(options: RunnerOptions) {
    this.#options = options;
    this.#ownStrategy = new OwnStrategy(options);
  }

  /** Opens a record that changes some rules of one of the site's games. */
  async openChanged(
    id: string,
    code: Code,
    text: string,
    viewSettings: ViewSettings,
  ): Promise<WorkerUpdate> {
    const { changes = {} } = parseRecord(gameNamed(id), text).record;
    const changed = await loadChanged(gameNamed(id), code, changes, this.#options);
    const playState = blamingChangedRule(() =>
      openPlayState(changed.game, changed.code, text, viewSettings),
    );
    this.#store = new GameStore(playState);
    this.#file = undefined;
    return this.runCommand();
  }

  async openFile(request: FileRequest): Promise<FileReply> {
    const { id, source, record, keepsWorkingGame, chartWords } = request;
    const log = new ConsoleLog();
    const options = { ...this.#options, id, onLog: log.addToTopLevel };
    const opened = await openFile(source, options).catch(reasonOf);
    this.#latestFile = 'game' in opened ? opened.game : undefined;
    if (!('game' in opened)) return { fault: opened, printed: log.topLevel };

    const { game, code } = opened;
    const { program } = game;
    function refuse(fault: Message): FileReply {
      const asked = unlessRefused(() => parseRecord(game, record).record);
      return {
        program,
        fault,
        printed: asked ? log.linesOf(opened as OpenFile, asked) : log.topLevel,
      };
    }

    let store, update, strategy;
    try {
      if (request.tracesStrategy && program.hasStrategy) {
        strategy = new StrategyTrace(game, await this.#ownStrategy.open(game, source));
        game.traceChoice = strategy.runsFor;
      }
      const viewSettings = {
        ...request.viewSettings,
        ...(strategy && { preferredRules: ['strategy'] }),
      };
      // A record that cannot be read at all is no fault of the file's. It is told of beside a new game.
      const isReadable = unlessRefused(() => gameIdOf(record, [id]));
      store = new GameStore(
        openPlayState(game, code, isReadable ? record : `game=${id}`, viewSettings),
      );
      update = store.dispatch(isReadable ? undefined : { type: 'open', text: record });
    } catch (error) {
      return refuse(reasonOf(error));
    }
    const crash = crashOf(update) ?? crashOfFirstMoves(game, update.record);
    if (crash && keepsWorkingGame && this.#isWorking) return refuse(crash);

    this.#store = store;
    this.#file = { opened, log, strategy };
    const description = chartWords && (await describeFile(game, chartWords));
    const withConsole = this.#withConsole(update);
    this.#isWorking = !crash;
    return { program, description, update: withConsole, printed: withConsole.printed ?? [] };
  }

  /** With no command, how things stand. */
  runCommand(command?: Command): WorkerUpdate {
    const store = this.#requireStore();
    if (this.#file) return this.#withConsole(store.dispatch(command));
    const update = blamingChangedRule(() => store.dispatch(command));
    return { ...update, scene: drawable(update.scene) };
  }

  ask<Name extends keyof Queries>(name: Name, args: Parameters<Queries[Name]>): Answer<Name> {
    return this.#requireStore().ask(name, args);
  }

  checkFile(): FileCheck | undefined {
    const game = this.#latestFile;
    return game && { tests: runTests(game), warnings: textAsNumberWarnings(game) };
  }

  /** The table at the end of each record. One that can no longer be played has none. */
  tablesAt(records: string[]): (Part[] | undefined)[] {
    const game = this.#file?.opened.game;
    return records.map((record) =>
      unlessRefused(() => {
        if (!game) return undefined;
        const { history, fault } = openRecord([game], withGame(game.id, record));
        const { context } = history.positions[history.positions.length - 1];
        return fault ? undefined : (game.table.visible?.(context) as Part[]);
      }),
    );
  }

  /** A worker that was stopped has started again with no game. */
  #requireStore(): GameStore {
    if (!this.#store) throw new Refusal('edit.stalled');
    return this.#store;
  }

  /** Adds what is printed up to the move in view, and by a move that was refused there. */
  #withConsole(update: Update): WorkerUpdate {
    const { record, scene } = update;
    this.#isWorking = !crashOf(update);
    const moves = record.moves.slice(0, scene.timeline.move).concat(scene.refused?.move ?? []);
    const { move } = scene.timeline;
    const ofRules = this.#file?.log.linesOf(this.#file.opened, { ...record, moves }) ?? [];
    const ofStrategy = this.#file?.strategy?.printedAt(move) ?? [];
    return { ...update, printed: [...ofRules, ...ofStrategy.map((line) => ({ ...line, move }))] };
  }
}
