import { checkTask, type LessonTask, type TaskResult } from '../../engine/check-task.ts';
import { chooseMove } from '../../game-file/computer/computer.ts';
import type { Question } from '../../game-file/computer/question.ts';
import type { FileGame } from '../../game-file/file-game.ts';
import { fileViewMaker } from '../../game-file/file-view-maker.ts';
import type { Requirements } from '../../game-file/judge/facts.ts';
import { judgeFile, type FileVerdict } from '../../game-file/judge/judge.ts';
import { openFile, openPlayableFile } from '../../game-file/open-file.ts';
import type { Level } from '../../game-file/notation.ts';
import type { PlayerSpec } from '../../game-file/players/player.ts';
import { Playtest, type Found, type RandomGame } from '../../game-file/playtest/playtest.ts';
import {
  playRandomGame,
  playRandomGames,
  shortenFound,
} from '../../game-file/playtest/random-games.ts';
import { spellEvent } from '../../game-file/simulator.ts';
import type { FileState } from '../../languages/program.ts';
import { sampleTable } from '../../game-file/sample-table.ts';
import type { Part } from '../../game-file/table/parts.ts';
import { gameNamed } from '../../games/all.ts';
import type { PlayedGame } from '../../seats/played-game.ts';
import { Replayer, type HostedState } from '../../seats/replayer.ts';
import type { Message } from '../../core/message.ts';
import { judge, type ExerciseCases, type Failure } from '../judge.ts';
import type { RunnerOptions } from '../runner.ts';
import { LiveGame } from './live-game.ts';
import { Matches, type MatchFile, type MatchProgress, type MatchRequest } from './matches.ts';
import { OwnStrategy } from './own-strategy.ts';

/** The share of a playtest that is quick enough to run on each game of a class. */
const SHORT_PLAYTEST = 0.1;

/** A game of the site's own, by its id, or a game file. */
export interface GameSource {
  id: string;
  source?: string;
}

export type GameFile = Required<GameSource>;

/** What a room needs to know of a game file before it opens. */
export interface RoomFile extends Pick<FileGame, 'title' | 'hasComputer'> {
  sizes: number[];
  barred: string[];
  /** A table part-way through a game, if the host must say whether such tables are public. */
  tableToAskAbout?: Part[];
}

/** All that a page can ask of a worker. A page has a client for each job that may take long. */
export interface SandboxApi extends Pick<
  LiveGame,
  'openChanged' | 'openFile' | 'runCommand' | 'ask' | 'checkFile' | 'tablesAt'
> {
  /** It answers once the language has loaded. */
  warmUp(): void;
  judgeRule(exercise: ExerciseCases, code: string): Promise<Failure | undefined>;
  judgeFile(requirements: Requirements, source: string, quickly: boolean): Promise<FileVerdict>;
  checkTask(game: GameSource, task: LessonTask, answer: string): Promise<TaskResult>;
  /** It refuses a file that does not start and show its table. */
  requirePlayable(source: string): Promise<void>;

  /** Why a file does not start, or the first crash in a short playtest. */
  findCrash(source: string): Promise<Message | undefined>;

  /** The move of the file's `strategy`, or else of the built-in player. */
  chooseMove(file: GameFile, question: Question, level?: Level): Promise<string>;

  playRandomGames(
    file: GameFile,
    first: number,
    count: number,
  ): Promise<{ states: FileState[]; games: RandomGame[] }>;
  shortenFound(file: GameFile, found: Found): Promise<Found>;

  describeForMatch(game: MatchFile): Promise<{ title: string; seats: number }>;
  requirePlayer(game: MatchFile, player: PlayerSpec): Promise<void>;
  beginMatch(request: MatchRequest): Promise<void>;
  continueMatch(ms: number): MatchProgress;

  describeForRoom(file: GameFile): Promise<RoomFile>;
  /** A Message says why the last move is refused. */
  roomState(file: GameFile, play: PlayedGame): Promise<HostedState | Message>;
}

/** Keeps what was last made from a file, since a page asks about the same one again and again. */
function keepLatest<Made>(
  make: (file: GameFile) => Promise<Made>,
): (file: GameFile) => Promise<Made> {
  let latest: (GameFile & { made: Made }) | undefined;
  return async (file) => {
    if (latest?.id !== file.id || latest.source !== file.source)
      latest = { ...file, made: await make(file) };
    return latest.made;
  };
}

export function newSandboxApi(options: RunnerOptions): SandboxApi {
  const live = new LiveGame(options);
  const matches = new Matches(options);
  const ownStrategy = new OwnStrategy(options);

  const gameOf = keepLatest(async ({ id, source }) => {
    const { game } = await openFile(source, { ...options, id });
    return game;
  });
  const roomOf = keepLatest(async ({ id, source }) => {
    const { game } = await openPlayableFile(source, { ...options, id });
    const viewMaker = fileViewMaker(game);
    return { game, viewMaker, replayer: new Replayer(viewMaker) };
  });

  return {
    openChanged: (...args) => live.openChanged(...args),
    openFile: (request) => live.openFile(request),
    runCommand: (command) => live.runCommand(command),
    ask: (name, args) => live.ask(name, args),
    checkFile: () => live.checkFile(),
    tablesAt: (records) => live.tablesAt(records),

    warmUp() {},
    judgeRule: (exercise, code) => judge(exercise, code, options),
    judgeFile: (requirements, source, quickly) =>
      judgeFile(requirements, source, { ...options, quickly }),
    async checkTask({ id, source }, task, answer) {
      const game = source === undefined ? gameNamed(id) : await gameOf({ id, source });
      return checkTask(game, task, answer);
    },
    async requirePlayable(source) {
      await openPlayableFile(source, options);
    },

    async findCrash(source) {
      const { game } = await openPlayableFile(source, options);
      const shortTest = new Playtest(game.program.machine.states);
      for (let number = 1; shortTest.progress < SHORT_PLAYTEST && !shortTest.crash; number++)
        shortTest.add(playRandomGame(game, number));
      return shortTest.crash;
    },

    async chooseMove(file, question, level) {
      const game = await gameOf(file);
      if (!game.program.hasStrategy) return spellEvent(chooseMove(game, question, level));
      const choice = (await ownStrategy.open(game, file.source)).choose(question);
      if ('failure' in choice) throw choice.explain();
      return spellEvent(choice);
    },

    async playRandomGames(file, first, count) {
      const game = await gameOf(file);
      return { states: game.program.machine.states, games: playRandomGames(game, first, count) };
    },
    shortenFound: async (file, found) => shortenFound(await gameOf(file), found),

    describeForMatch: (game) => matches.describe(game),
    requirePlayer: (game, player) => matches.requirePlayer(game, player),
    beginMatch: (request) => matches.begin(request),
    continueMatch: (ms) => matches.playOn(ms),

    async describeForRoom(file) {
      const { game, viewMaker } = await roomOf(file);
      return {
        title: game.title,
        hasComputer: game.hasComputer,
        sizes: viewMaker.seating.sizes,
        barred: viewMaker.seating.barred,
        tableToAskAbout: viewMaker.drawsOneTable ? sampleTable(game, 2) : undefined,
      };
    },
    roomState: async (file, play) => (await roomOf(file)).replayer.stateOf(play),
  };
}
