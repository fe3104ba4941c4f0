import { dequal } from 'dequal/lite';
import { message, unlessRefused, type Message, type Refusal } from '../../core/message.ts';
import { randomFor } from '../../core/random.ts';
import { trace, type Frame } from '../../engine/tracer.ts';
import type { CallFailure, Language } from '../../languages/language.ts';
import type { MoveEvent } from '../../languages/simulation.ts';
import { brief } from '../../languages/values.ts';
import { GameChance, type Chance } from '../../sandbox/chance.ts';
import {
  CodeError,
  Runner,
  type LogLine,
  type RunnerCall,
  type RunnerOptions,
} from '../../sandbox/runner.ts';
import type { Question } from '../computer/question.ts';
import type { FileGame } from '../file-game.ts';
import { requireSmall } from '../file-text.ts';
import { refusalOf } from '../rules.ts';
import { LookAhead, plainMove } from './look-ahead.ts';

const REMEMBERED = { answers: 4000, characters: 1000 };
const MAX_PRINTED = 200;
const SEEDS = ['1', '2'];

/** The place of the move that a strategy chose, for each question on which it needed no luck. */
export type Choices = Map<string, number>;

/** One call of a strategy, and whether chance has had a say in it. */
interface StrategyCall extends RunnerCall {
  hasUsedLuck(): boolean;
}

/** A failure whose line has yet to be looked for, since that runs the code again. */
export interface StrategyFailure {
  failure: CallFailure;
  explain(): Refusal;
}

function startOf(runner: Runner, seed: string): string | CallFailure {
  const newChance = (): Chance => new GameChance(randomFor(seed, 0), 0);
  return runner.tryCall({ request: { kind: 'start', name: 'start' }, newChance });
}

/** A student's `strategy`, in an interpreter that holds nothing else. */
export class Strategy {
  readonly #game: FileGame;
  readonly #runner: Runner;
  readonly #isSaved: boolean;
  readonly #restore: () => void;
  readonly #choices: Choices;
  #hasRun = false;

  private constructor(game: FileGame, runner: Runner, isSaved: boolean, choices: Choices) {
    this.#choices = choices;
    this.#game = game;
    this.#runner = runner;
    this.#isSaved = isSaved;
    this.#restore = runner.save();
  }

  /** `language` must be its alone while it is in use. It throws a Refusal that names a line. */
  static async open(
    game: FileGame,
    source: string,
    options: RunnerOptions & { language: Language; isInGamesLanguage: boolean; choices?: Choices },
  ): Promise<Strategy> {
    requireSmall(source);
    const script = options.language.readPlayer(source);
    const runner = await Runner.start(script, options);
    const load = { request: { kind: 'load' }, newChance: () => new GameChance([], 0) } as const;
    const loaded = runner.tryCall(load);
    if (typeof loaded !== 'string') throw refusalOf(runner.errorAt(load, loaded));
    // A version of the game's own file gets `game` whole, with its classes, Maps and Sets.
    const isSaved =
      script.isGame &&
      options.isInGamesLanguage &&
      SEEDS.every(
        (seed) => startOf(runner, seed) === unlessRefused(() => game.rules.start(seed).saved),
      );
    return new Strategy(game, runner, isSaved, options.choices ?? new Map());
  }

  /** Undoes whatever it has hidden anywhere in its interpreter. */
  forget(): void {
    if (this.#hasRun) this.#restore();
    this.#hasRun = false;
  }

  choose(question: Question): MoveEvent | StrategyFailure {
    const { state, player, seen, moves } = question;
    const key = `${state} ${player} ${seen} ${JSON.stringify(moves)}`;
    const known = this.#choices.get(key);
    if (known !== undefined) return moves[known];

    this.#hasRun = true;
    const call = this.#callFor(question);
    const reply = this.#runner.tryCall(call);
    const place = typeof reply === 'string' ? placeOf(JSON.parse(reply), moves) : -1;
    if (place < 0) {
      const failure = typeof reply === 'string' ? { reason: notAMove(JSON.parse(reply)) } : reply;
      return { failure, explain: () => this.#explain(question, failure) };
    }
    const fits = key.length < REMEMBERED.characters && this.#choices.size < REMEMBERED.answers;
    if (fits && !call.hasUsedLuck()) this.#choices.set(key, place);
    return moves[place];
  }

  /** Its lines and values as it chooses, and what it prints. */
  trace(question: Question): { frames: Frame[]; printed: LogLine[] } {
    const printed: LogLine[] = [];
    this.#hasRun = true;
    this.#runner.onLog = (line) => printed.length < MAX_PRINTED && printed.push(line);
    const frames = trace(() => this.#runner.traceCall(this.#callFor(question)));
    this.#runner.onLog = undefined;
    return { frames, printed };
  }

  #explain(question: Question, failure: CallFailure): Refusal {
    const { fault } = this.#runner.errorAt(this.#callFor(question), failure);
    // A rule would be told to keep the value in `game`, which a strategy cannot do.
    const isKeeping = fault.cause.code === 'file.changesTop';
    const cause = isKeeping ? message('strategy.keepsNothing', fault.cause.values) : fault.cause;
    return refusalOf(new CodeError({ ...fault, cause }));
  }

  #callFor(question: Question): StrategyCall {
    const ahead = new LookAhead(this.#game, question, this.#isSaved);
    const { player, seen } = question;
    let dice: GameChance | undefined;
    const chance: Chance = {
      next: () => (dice ??= new GameChance(randomFor(question.luck, 0), 0)).next('', 0),
    };
    const game = ahead.gameText(seen);
    return {
      request: { kind: 'strategy', name: 'strategy', game, isSaved: this.#isSaved, player },
      newChance: () => chance,
      lookAhead: ahead.answer,
      hasUsedLuck: () => dice !== undefined || ahead.hasUsedLuck,
    };
  }
}

/** A strategy may build a move of its own, if that equals one that it was given. */
function placeOf(result: unknown, moves: MoveEvent[]): number {
  const { event, value } = Object(result) as { event?: unknown; value?: unknown };
  return moves.findIndex(
    (move) => move.type === event && dequal(plainMove(move).value, value ?? undefined),
  );
}

function notAMove(result: unknown): Message {
  return message('strategy.notAMove', {
    given: result === null ? message('file.nothing') : brief(result),
  });
}
