import type { StoredLang } from '../../core/lang.ts';
import { reasonOf, Refusal } from '../../core/message.ts';
import type { FileGame } from '../../game-file/file-game.ts';
import { openPlayableFile } from '../../game-file/open-file.ts';
import { prepareGuesses } from '../../game-file/computer/guess.ts';
import { randomPlayWanders } from '../../game-file/computer/several-presses.ts';
import { Match, type MatchPlan } from '../../game-file/players/match.ts';
import type { MatchGame } from '../../game-file/players/match-result.ts';
import {
  brokenPlayer,
  openPlayer,
  type Player,
  type PlayerSpec,
} from '../../game-file/players/player.ts';
import type { Choices } from '../../game-file/players/strategy.ts';
import { surveyGame } from '../../game-file/survey.ts';
import { defaultLanguage } from '../../languages/default-language.ts';
import type { Language } from '../../languages/language.ts';
import { languageIn, type RunnerOptions } from '../runner.ts';

export interface MatchFile {
  source: string;
  lang?: StoredLang;
}

export interface MatchRequest extends MatchPlan {
  game: MatchFile;
  /** One for each seat. */
  players: PlayerSpec[];
}

export interface MatchProgress {
  /** Those that have ended since the last time. */
  games: MatchGame[];
  /** The player who is about to be asked for a move. Left out, the match is over. */
  next?: number;
}

/** A worker's matches, one at a time. A game and its players stay loaded for the next. */
export class Matches {
  readonly #options: RunnerOptions;
  /** For each place in the list of players, a Python that no other shares. */
  readonly #pythons: Promise<Language>[] = [];
  #game?: { key: string; game: FileGame };
  #players: { key: string; player: Player }[] = [];
  /** By player. They outlast its interpreter, since a tournament opens each player many times. */
  readonly #choices = new Map<string, Choices>();
  #playing?: Generator<MatchGame | number>;

  /** A worker that may meet Python has it as its `language`. */
  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  /** It refuses a game that computer players cannot play. */
  async describe(file: MatchFile): Promise<{ title: string; seats: number }> {
    const game = await this.#open(file);
    return { title: game.title, seats: surveyGame(game).seats };
  }

  /** It refuses a file that is no player. */
  async requirePlayer(file: MatchFile, spec: PlayerSpec): Promise<void> {
    await this.#openPlayer(await this.#open(file), file, spec, 0);
  }

  async begin({ game: file, players: specs, ...plan }: MatchRequest): Promise<void> {
    const game = await this.#open(file);
    const players: Player[] = [];
    for (const [place, spec] of specs.entries()) {
      const broken = (error: unknown): Player => brokenPlayer(reasonOf(error));
      players.push(await this.#openPlayer(game, file, spec, place).catch(broken));
    }
    this.#playing = new Match(game, players, plan).play();
  }

  /** Plays for about so long. With 0, it stops before each move. */
  playOn(ms: number): MatchProgress {
    if (!this.#playing) throw new Refusal('edit.stalled');
    const until = performance.now() + ms;
    const games: MatchGame[] = [];
    for (let step = this.#playing.next(); !step.done; step = this.#playing.next()) {
      if (typeof step.value !== 'number') games.push(step.value);
      else if (performance.now() >= until) return { games, next: step.value };
    }
    return { games };
  }

  async #open({ source, lang }: MatchFile): Promise<FileGame> {
    const key = `${lang} ${source}`;
    if (this.#game?.key === key) return this.#game.game;
    const language = lang === 'python' ? languageIn(this.#options) : defaultLanguage;
    const { game } = await openPlayableFile(source, { ...this.#options, language });
    if (!game.hasComputer) throw new Refusal('match.needsTurnAndWinner');
    // These are learnt once, so no later work may depend on when.
    surveyGame(game);
    prepareGuesses(game);
    randomPlayWanders(game);
    game.simulator.rewind();
    this.#game = { key, game };
    this.#players = [];
    this.#choices.clear();
    return game;
  }

  async #openPlayer(
    game: FileGame,
    file: MatchFile,
    spec: PlayerSpec,
    place: number,
  ): Promise<Player> {
    const key = JSON.stringify(spec);
    if (this.#players[place]?.key === key) return this.#players[place].player;
    const languageFor = async (lang?: StoredLang): Promise<Language> =>
      lang === 'python'
        ? (this.#pythons[place] ??= languageIn(this.#options).another())
        : defaultLanguage;
    const choices = this.#choices.get(key) ?? new Map<string, number>();
    this.#choices.set(key, choices);
    const player = await openPlayer(game, spec, {
      ...this.#options,
      lang: file.lang,
      languageFor,
      choices,
    });
    this.#players[place] = { key, player };
    return player;
  }
}
