import type { FileGame } from '../../game-file/file-game.ts';
import { Strategy } from '../../game-file/players/strategy.ts';
import type { Language } from '../../languages/language.ts';
import { languageIn, type RunnerOptions } from '../runner.ts';

/** The `strategy` in a game's own file. It runs beside the game, and never inside it. */
export class OwnStrategy {
  readonly #options: RunnerOptions;
  #language?: Promise<Language>;
  #latest?: { game: FileGame; strategy: Strategy };

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  async open(game: FileGame, source: string): Promise<Strategy> {
    if (this.#latest?.game === game) return this.#latest.strategy;
    const language = await (this.#language ??= languageIn(this.#options).another());
    const options = { ...this.#options, language, isInGamesLanguage: true };
    this.#latest = { game, strategy: await Strategy.open(game, source, options) };
    return this.#latest.strategy;
  }
}
