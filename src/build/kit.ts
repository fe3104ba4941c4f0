import type { Game } from '../engine/game.ts';
import type { Locale } from '../site/language/locale.ts';
import type { Kit } from '../source/kit.ts';
import { makeKit } from '../source/make-kit.ts';
import { codeOf } from './code.ts';
import { siteStrings } from './content/wording.ts';

export function kitFor(game: Game, locale: Locale, ...topics: string[]): Kit {
  return makeKit(game, codeOf(game), locale, siteStrings(locale, game.id, ...topics));
}
