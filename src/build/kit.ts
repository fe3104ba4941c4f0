import { arrowsOf } from '../core/arrows.ts';
import type { Game } from '../core/game.ts';
import { arrowLabel, type Kit } from '../inspector/kit.ts';
import type { Locale } from '../site/language/locale.ts';
import { translator } from '../site/language/translate.ts';
import { layOutChart } from './chart-layout.ts';
import { siteStrings } from './content/wording.ts';
import { codeOf } from './listings.ts';

export function kitFor(game: Game, locale: Locale, ...topics: string[]): Kit {
  const strings = siteStrings(locale, game.id, ...topics);
  const t = translator(locale, strings);
  const chart = layOutChart(Object.keys(game.machine.states), arrowsOf(game.machine), {
    state: (state) => t(`state.${state}`),
    arrow: (arrow) => t(arrowLabel(arrow)),
  });
  return { game: game.id, locale, strings, chart, ...codeOf(game) };
}
