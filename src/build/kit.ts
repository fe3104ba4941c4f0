import type { Game } from '../engine/game.ts';
import type { Locale } from '../site/language/locale.ts';
import type { Chart, Places } from '../source/chart/chart.ts';
import { makeChart } from '../source/chart/make-chart.ts';
import { layOutWhole } from '../source/chart/whole-layout.ts';
import type { Kit } from '../source/kit.ts';
import { codeOf } from './code.ts';
import { remembered } from './content/files.ts';
import { siteStrings } from './content/wording.ts';
import { gameNamed } from './games.ts';

const places = import.meta.glob<Places>('/src/games/*/chart.ts', { import: 'places', eager: true });

const chartFor = remembered((id: string, locale: Locale): Promise<Chart> =>
  makeChart(
    gameNamed(id).outline,
    siteStrings(locale, id),
    layOutWhole,
    places[`/src/games/${id}/chart.ts`],
  ),
);

export async function kitFor(game: Game, locale: Locale, ...topics: string[]): Promise<Kit> {
  const strings = siteStrings(locale, game.id, ...topics);
  return {
    game: game.id,
    locale,
    strings,
    chart: await chartFor(game.id, locale),
    ...codeOf(game),
  };
}
