import type { Lang } from '../../core/lang.ts';
import { writeRecord } from '../../core/record.ts';
import { SAMPLE_HASH } from '../../studio/link.ts';
import { GAMES } from '../games.ts';
import { escape } from '../../inspector/escape.ts';
import { pathTo } from '../../site/browser/links.ts';
import type { Locale } from '../../site/language/locale.ts';
import { repositoryPage } from '../repository.ts';
import { exists } from './files.ts';
import { readGlossary } from './glossary.ts';
import type { LinkRenderer } from './markdown.ts';
import { readSite } from './site.ts';
import { listTasks } from './tasks.ts';
import { play } from './values.ts';

/**
 * The kinds of link that any text may use. A link to something that is switched off becomes plain
 * text.
 */
export function siteLinks(
  locale: Locale,
  textLocale = locale,
  lang: Lang = 'javascript',
): Record<string, LinkRenderer> {
  const site = readSite();
  const glossary = readGlossary(textLocale, lang);
  const pages = [
    'learn',
    'play',
    'room',
    'glossary',
    'exercises',
    'studio',
    'homework',
    'teach',
    'teach/set',
    'teach/mark',
    'teach/set-project',
    'teach/mark-project',
    'teach/classes',
    'arcade',
    ...GAMES.flatMap(({ menu }) => menu.pages ?? []),
  ];
  let terms = 0;
  return {
    term(id, label, errorAt) {
      if (!Object.hasOwn(glossary, id))
        throw errorAt(
          `"${id}" is not in content/glossary/. Add it, or use one of: ${Object.keys(glossary).join(', ')}.`,
        );
      terms++;
      const name = `term-${terms}`;
      const meaning = `<b>${escape(glossary[id].term)}</b> ${escape(glossary[id].means)}`;
      return `<button class="term" popovertarget="${name}">${label}</button><span id="${name}" popover data-pagefind-ignore>${meaning}</span>`;
    },
    lesson(id, label, errorAt) {
      if (!exists(`lessons/${id}/lesson.yaml`))
        throw errorAt(`There is no lesson "${id}". Name a folder of content/lessons/.`);
      return site.lessons.includes(id)
        ? `<a href="${pathTo(locale, 'learn', id)}">${label}</a>`
        : label;
    },
    make(id, label, errorAt) {
      if (!exists(`make/${id}/task.yaml`))
        throw errorAt(`There is no task "${id}". Name a folder of content/make/.`);
      return listTasks().some((task) => task.id === id)
        ? `<a href="${pathTo(locale, 'make', id)}">${label}</a>`
        : label;
    },
    answers(list, label, errorAt) {
      const folderOf = (id: string): string =>
        id.startsWith('make:') ? id.replace(':', '/') : `lessons/${id}`;
      const unknown = list.split(',').find((id) => !exists(folderOf(id)));
      if (unknown !== undefined)
        throw errorAt(`There is no "${unknown}". Write answers:duel/who-wins,make:pig.`);
      return site.answers
        ? `<a href="${pathTo(locale, 'teach/answers')}#${escape(list)}">${label}</a>`
        : label;
    },
    page(name, label, errorAt) {
      const owner = GAMES.find(({ menu }) => menu.pages?.includes(name));
      if (owner && !site.games.includes(owner.id)) return label;
      if (pages.includes(name)) return `<a href="${pathTo(locale, name)}">${label}</a>`;
      if (name === 'sample-project')
        return `<a href="${pathTo(locale, 'studio')}${SAMPLE_HASH}">${label}</a>`;
      if (name === 'source')
        return repositoryPage() ? `<a href="${repositoryPage()}">${label}</a>` : label;
      if (name === 'first-lesson')
        return `<a href="${pathTo(locale, 'learn', ...site.lessons.slice(0, 1))}">${label}</a>`;
      if (name === 'teach/answers')
        return site.answers ? `<a href="${pathTo(locale, name)}">${label}</a>` : label;
      if (name === 'rooms') return `<a href="${pathTo(locale, 'teach')}#rooms">${label}</a>`;
      if (exists(`guides/${name}`))
        return `<a href="${pathTo(locale, 'guide', name)}">${label}</a>`;
      throw errorAt(
        `There is no page "${name}". Name a folder of content/guides/, or one of: ${pages.join(', ')}.`,
      );
    },
    present(text, label, errorAt) {
      const { game, record } = play(text, errorAt);
      return site.games.includes(game.id)
        ? `<a href="${pathTo(locale, 'present')}#${escape(writeRecord(record))}">${label}</a>`
        : label;
    },
  };
}
