import type { Locale } from '../../site/language/locale.ts';
import type { Offering } from '../../studio/offering.ts';
import { fileStrings } from '../file-strings.ts';
import { PUBLISHED } from '../games.ts';
import { exists, remembered } from './files.ts';
import { readGuide } from './guides.ts';
import { readStarters, starterOf } from './starters.ts';

export const offeringFor = remembered((locale: Locale, ...topics: string[]): Offering => ({
  locale,
  strings: fileStrings(locale, 'studio', ...topics),
  starters: readStarters(locale),
  published: PUBLISHED.map(({ id, source }) => starterOf(id, source)),
  help: exists('guides/studio-help') ? readGuide('studio-help', locale).html : '',
}));
