import { micromark } from 'micromark';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';
import { nearestLocales, type Locale } from '../../site/language/locale.ts';
import { ContentError, exists, readText } from './files.ts';
import { rewordFor } from './wording.ts';

/** Turns a link of one of our own kinds, such as `step:hit`, into HTML. */
export type LinkMaker = (
  target: string,
  label: string,
  mistake: (advice: string) => Error,
) => string;

export interface Section {
  name: string;
  line: number;
  source: string;
}

/** A text cut at its `::name` lines. What comes before the first is called `intro`. */
export interface TextFile {
  path: string;
  locale: Locale;
  title: string;
  sections: Section[];
}

/** Reads a folder's text in one language, or else in the nearest that it has. */
export function readTextFile(folder: string, wanted: Locale, names: string[]): TextFile {
  const locale = nearestLocales(wanted).find((other) => exists(`${folder}/${other}.md`)) ?? wanted;
  const path = `${folder}/${locale}.md`;
  const lines = rewordFor(locale)(readText(path)).split('\n');
  const first = lines.findIndex((line) => line.trim() !== '');
  const title = /^[#＃]\s*(\S.*)/.exec(lines[first] ?? '')?.[1].trim();
  if (!title)
    throw new ContentError(
      path,
      Math.max(first, 0) + 1,
      'Begin with the title, as in "# The ace".',
    );

  const sections: Section[] = [{ name: 'intro', line: first + 2, source: '' }];
  lines.slice(first + 1).forEach((text, index) => {
    const line = first + 2 + index;
    const [, name, rest] = /^[:：]{2}\s*(\w+)\s*(.*)/.exec(text) ?? [];
    if (name && !names.includes(name)) {
      throw new ContentError(
        path,
        line,
        `There is no part called "::${name}". Use one of: ${names.join(', ')}.`,
      );
    }
    if (name) sections.push({ name, line, source: `${rest}\n` });
    // The idea is one line, in the midst of the introduction.
    const open = sections.findLast((section) => section.name !== 'idea') ?? sections[0];
    if (open.name !== name) open.source += name ? '\n' : `${text}\n`;
  });
  return { path, locale, title, sections };
}

export const sectionOf = ({ sections }: TextFile, name: string): Section =>
  sections.find((section) => section.name === name) ?? { name, line: 1, source: '' };

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Raw HTML stays text, and a link must be to the web or of a kind in `makers`. */
export function render(
  path: string,
  { source, line }: Section,
  makers: Record<string, LinkMaker>,
): string {
  const html = micromark(source, {
    extensions: [cjkFriendlyExtension(), gfmTable()],
    htmlExtensions: [gfmTableHtml()],
    allowDangerousProtocol: true,
  });
  const mistakeAt = (text: string) => (advice: string) =>
    new ContentError(
      path,
      line +
        Math.max(
          0,
          source.split('\n').findIndex((row) => row.includes(text)),
        ),
      advice,
    );

  if (html.includes('<img '))
    throw mistakeAt('![')('Pictures cannot be shown here. Link to it instead: leave out the "!".');
  return html
    .replaceAll('<pre>', '<pre tabindex="0">')
    .replace(/<a href="([^"]*)"[^>]*>(.*?)<\/a>/gs, (whole, href: string, label: string) => {
      if (/^(https?|mailto):/.test(href)) return whole;
      const address = decodeURI(href);
      const [, kind = '', target] = /^(\w+):(.*)/.exec(address) ?? [];
      const mistake = mistakeAt(`(${address})`);
      if (Object.hasOwn(makers, kind)) return makers[kind](target, label, mistake);
      const kinds = ['https', ...Object.keys(makers)].map((name) => `${name}:`).join(' ');
      throw mistake(`The link "${address}" leads nowhere. Begin it with one of: ${kinds}`);
    });
}
