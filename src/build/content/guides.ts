import type { Lang } from '../../core/lang.ts';
import { escape } from '../../inspector/escape.ts';
import type { Locale } from '../../site/language/locale.ts';
import { listFolders, readText } from './files.ts';
import { siteLinks } from './links.ts';
import { readTextFile, render } from './markdown.ts';

/** A page of text with no game beside it. */
export interface Guide {
  locale: Locale;
  title: string;
  html: string;
}

/** Those with a page of their own. The other two make up the Teach page. */
export const listGuides = (): string[] =>
  listFolders('guides').filter((name) => name !== 'teach' && name !== 'rooms');

export function readGuide(name: string, locale: Locale, lang?: Lang): Guide {
  const file = readTextFile(`guides/${name}`, locale, ['file'], lang);
  const links = siteLinks(locale, file.locale, lang);
  const parts = file.sections.map((section) => {
    if (section.name !== 'file') return render(file.path, section, links);
    // In a teacher's guide, `::file path` shows a listing that all languages share.
    const [path, ...rest] = section.source.split('\n');
    const code = readText(`guides/${name}/files/${path.trim().split('/').at(-1)}.txt`);
    const listing = `<figure><figcaption>${escape(path)}</figcaption><pre tabindex="0"><code>${escape(code)}</code></pre></figure>`;
    return listing + render(file.path, { ...section, source: `\n${rest.join('\n')}` }, links);
  });
  return { locale: file.locale, title: file.title, html: parts.join('') };
}
