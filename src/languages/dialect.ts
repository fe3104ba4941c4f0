import type { Lang } from '../core/lang.ts';
import type { Listing } from '../engine/code.ts';
import type { Frame } from '../engine/tracer.ts';
import type { Locale } from '../site/language/locale.ts';
import { translator, type Strings, type Translate } from '../site/language/translate.ts';
import { EXPLAINED } from './javascript/listing/explained.ts';

/** How code, values and messages read on a page, in one programming language. It needs no interpreter. */
export interface Dialect {
  lang: Lang;
  /** Syntax that explains itself when pressed, by the name of its string. */
  explained: Map<string, string>;
  /** Those that differ from JavaScript's, and those that only this language has. */
  strings: Strings;
  /** A name, a value or a path, given as JavaScript has it. */
  spell(code: string): string;
  key(name: string): string;
  /** A function of the game, as its listing names it. */
  nameOf(name: string): string;
  /** A call as the reader sees it. `note` names a remark on the listing's language. */
  show(
    listing: Listing,
    frame: Frame,
  ): { listing: Listing; frame: Frame; note?: 'typed' | 'translated' | 'untranslated' };
}

const RETURN_TYPE = /\): .+ \{\n/;

const same = (text: string): string => text;

export const javaScriptDialect: Dialect = {
  lang: 'javascript',
  explained: EXPLAINED,
  strings: {},
  spell: same,
  key: same,
  nameOf: same,
  show: (listing, frame) => ({
    listing,
    frame,
    note: RETURN_TYPE.test(listing.text) ? 'typed' : undefined,
  }),
};

/** `folder` names a game of src/games/, whose listings are then translated. */
export async function loadDialect(
  lang: Lang | undefined,
  locale: Locale,
  folder?: string,
): Promise<Dialect> {
  if (lang !== 'python') return javaScriptDialect;
  return (await import('./python/dialect.ts')).loadDialect(locale, folder);
}

export const translatorIn = (
  { strings: own, spell }: Dialect,
  locale: Locale,
  strings: Strings,
): Translate => translator(locale, { ...strings, ...own }, spell);

/** A page's own content in Python, by its path under `<locale>/python/` (build/python/pages.ts). */
export async function loadInPython<Content>(locale: Locale, path: string): Promise<Content> {
  return (await import('./python/dialect.ts')).fetchContent<Content>(locale, path);
}
