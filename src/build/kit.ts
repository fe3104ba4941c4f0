import { arrowsOf } from '../core/arrows.ts';
import type { Game } from '../core/game.ts';
import { arrowLabel, type Kit } from '../inspector/kit.ts';
import type { Locale } from '../site/locale.ts';
import { translator } from '../site/translate.ts';
import { layOutChart } from './chart-layout.ts';
import { listingsOf } from './listings.ts';
import { sourcesOf } from './sources.ts';
import { stringsFor } from './strings.ts';

const listed = new Map<Game, ReturnType<typeof listingsOf>>();

export function kitFor(game: Game, locale: Locale): Kit {
  const strings = stringsFor(locale, game.id);
  const t = translator(locale, strings);
  const chart = layOutChart(Object.keys(game.machine.states), arrowsOf(game.machine), {
    state: (state) => t(`state.${state}`),
    arrow: (arrow) => t(arrowLabel(arrow)),
  });
  const code = listed.get(game) ?? listingsOf(game, sourcesOf(game.id));
  listed.set(game, code);
  return { game: game.id, locale, strings, chart, ...code };
}
