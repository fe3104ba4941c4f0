import type { Locale } from '../site/language/locale.ts';
import type { Strings } from '../site/language/translate.ts';
import { stringsFor } from './strings.ts';

/** The words for any game in a file: its own topic's, and those of our sandbox, cards and pieces. */
export function fileStrings(locale: Locale, ...topics: string[]): Strings {
  const borrowed = Object.entries(stringsFor(locale, 'exercises', 'duel', 'banqi')).filter(
    ([key]) => /^(sandbox|card|piece)\./.test(key),
  );
  return { ...Object.fromEntries(borrowed), ...stringsFor(locale, 'game-file', ...topics) };
}
