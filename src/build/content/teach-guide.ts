import type { Locale } from '../../site/language/locale.ts';
import { siteLinks } from './links.ts';
import { readTextFile, render, sectionOf } from './markdown.ts';

/** What a teacher is doing. Each begins in the guide with a line such as `::try Try it today`. */
const STAGES = ['try', 'publish', 'plan', 'teach', 'mark'];

export interface TeachGuide {
  locale: Locale;
  title: string;
  intro: string;
  stages: { name: string; title: string; html: string }[];
}

/** Each third-level heading, with the text under it, becomes a part that opens when pressed. */
export function foldHeadings(html: string): string {
  const [lead, ...parts] = html.split('<h3>');
  const folded = parts.map(
    (part) => `<details><summary>${part.replace('</h3>', '</summary>')}</details>`,
  );
  return lead + folded.join('');
}

export function readTeachGuide(locale: Locale): TeachGuide {
  const file = readTextFile('guides/teach', locale, STAGES);
  const links = siteLinks(locale, file.locale);
  const stages = file.sections.slice(1).map((section) => {
    const [title, ...rest] = section.source.split('\n');
    const html = render(file.path, { ...section, source: `\n${rest.join('\n')}` }, links);
    return { name: section.name, title, html: foldHeadings(html) };
  });
  const intro = render(file.path, sectionOf(file, 'intro'), links);
  return { locale: file.locale, title: file.title, intro, stages };
}
