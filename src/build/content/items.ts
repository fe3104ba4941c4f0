import type { Item } from '../../classroom/homework.ts';
import { pathTo } from '../../site/links.ts';
import type { Locale } from '../../site/locale.ts';
import { readCourse } from './course.ts';
import { siteTranslator } from './wording.ts';

/** Everything that can be set as homework. */
export function readItems(locale: Locale): Item[] {
  return readCourse(locale).map(({ lesson, text }) => ({
    id: lesson.id,
    title: text.title,
    group: siteTranslator(locale, lesson.game)('game.name'),
    href: pathTo(locale, 'learn', lesson.id),
    core: lesson.core,
    needs: lesson.task ? 'answer' : lesson.prediction ? 'prediction' : 'nothing',
  }));
}
