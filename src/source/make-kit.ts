import type { Code } from '../engine/code.ts';
import type { Game } from '../engine/game.ts';
import { shortIdOf } from '../engine/machine/outline.ts';
import type { Locale } from '../site/language/locale.ts';
import type { Strings } from '../site/language/translate.ts';
import { layOutChart } from './chart-layout.ts';
import type { Kit } from './kit.ts';

export function makeKit(game: Game, code: Code, locale: Locale, strings: Strings): Kit {
  const labelOf = (id: string): string | undefined => strings[`arrow.${id.replace('*', 'any')}`];
  const { states, arrows } = game.outline;
  const chart = layOutChart(Object.keys(states), arrows, {
    state: (state) => strings[`state.${state}`] ?? state,
    arrow: (arrow) =>
      labelOf(arrow.id) ?? labelOf(shortIdOf(arrow)) ?? arrow.event ?? arrow.guard ?? arrow.to,
  });
  return { game: game.id, locale, strings, chart, ...code };
}
