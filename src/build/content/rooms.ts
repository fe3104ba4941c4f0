import type { NewGameOption } from '../../play/new-game.ts';
import type { ClassData } from '../../rooms/page-data.ts';
import { pathTo } from '../../site/browser/links.ts';
import type { Locale } from '../../site/language/locale.ts';
import type { Strings } from '../../site/language/translate.ts';
import { fileStrings } from '../file-strings.ts';
import { publishedAs } from '../games.ts';
import { gameIdIn } from '../../classroom/tournament/games.ts';
import { readItems } from './items.ts';
import { siteStrings } from './wording.ts';

const seatings = import.meta.glob('/src/games/*/seating.ts', { query: '?raw' });

export function isMultiplayer({ record }: NewGameOption): boolean {
  const id = new URLSearchParams(record).get('game') ?? '';
  return `/src/games/${id}/seating.ts` in seatings || publishedAs(id) !== undefined;
}

export const roomStrings = (locale: Locale): Strings => ({
  ...fileStrings(locale),
  ...siteStrings(locale, 'rooms'),
});

/** The strings for "Test my relay" on the Teach page. */
export const relayStrings = (locale: Locale): Strings =>
  Object.fromEntries(
    Object.entries(siteStrings(locale, 'rooms')).filter(([key]) =>
      /^relay\.|^room\.(offline|noRelay|plainRelay)$/.test(key),
    ),
  );

export function classDataFor(locale: Locale): ClassData {
  const strings = siteStrings(locale, 'rooms');
  const items = readItems(locale)
    .filter(({ id }) => !gameIdIn(id))
    .map(({ href, title, id }) => [href.slice(pathTo(locale).length, -1), { title, work: id }]);
  return { strings, pages: { ...Object.fromEntries(items), play: { title: strings['nav.play'] } } };
}
