import type { StoredLang } from '../../core/lang.ts';
import { reasonOf, type Message } from '../../core/message.ts';
import { pickerFor } from '../../core/random.ts';
import type { Language } from '../../languages/language.ts';
import type { MoveEvent } from '../../languages/simulation.ts';
import { isOverBudget } from '../../sandbox/budget.ts';
import type { RunnerOptions } from '../../sandbox/runner.ts';
import { chooseMove } from '../computer/computer.ts';
import type { Question } from '../computer/question.ts';
import type { FileGame } from '../file-game.ts';
import type { Level } from '../notation.ts';
import { Strategy, type Choices } from './strategy.ts';

export type PlayerSpec =
  | { kind: 'random' }
  | { kind: 'computer'; level?: Level }
  | { kind: 'file'; source: string; lang?: StoredLang };

/** Why a player has made no move. */
export interface PlayerFault {
  isOverBudget: boolean;
  explain(): Message;
}

export interface Player {
  /** It is called before each game. */
  forget?(): void;
  choose(question: Question): MoveEvent | PlayerFault;
}

export const randomPlayer: Player = {
  choose: ({ moves, luck }) => pickerFor(luck)(moves),
};

const faultOf = (why: Message): PlayerFault => ({
  isOverBudget: isOverBudget(why.values?.cause as Message | undefined),
  explain: () => why,
});

function playerOf(strategy: Strategy): Player {
  return {
    forget: () => strategy.forget(),
    choose(question) {
      try {
        const choice = strategy.choose(question);
        if (!('failure' in choice)) return choice;
        // Finding the line of a loop runs it again.
        if (choice.failure.wasStopped)
          return { isOverBudget: true, explain: () => choice.explain().reason };
        return faultOf(choice.explain().reason);
      } catch (error) {
        return faultOf(reasonOf(error));
      }
    },
  };
}

export interface PlayerOptions extends RunnerOptions {
  choices?: Choices;
  /** The game's. */
  lang?: StoredLang;
  /** An interpreter's language, which no other player in this game has. */
  languageFor(lang?: StoredLang): Promise<Language>;
}

/** It throws a Refusal for a file that does not start. */
export async function openPlayer(
  game: FileGame,
  spec: PlayerSpec,
  options: PlayerOptions,
): Promise<Player> {
  if (spec.kind === 'random') return randomPlayer;
  if (spec.kind === 'computer')
    return { choose: (question) => chooseMove(game, question, spec.level) };
  const language = await options.languageFor(spec.lang);
  const isInGamesLanguage = spec.lang === options.lang;
  return playerOf(
    await Strategy.open(game, spec.source, { ...options, language, isInGamesLanguage }),
  );
}

/** In place of a file that does not start. It loses each game at its first turn. */
export const brokenPlayer = (why: Message): Player => ({ choose: () => faultOf(why) });
