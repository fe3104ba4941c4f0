import { LANG_NAMES, type Lang } from '../../core/lang.ts';
import { writeRecord } from '../../core/record.ts';
import { pathTo } from '../../site/browser/links.ts';
import type { Locale } from '../../site/language/locale.ts';
import { codeOf } from '../code.ts';
import { gameNamed } from '../games.ts';
import { translateVersion } from '../python/listings.ts';
import { readAllLessons, readCourse } from './course.ts';
import { exists, readText } from './files.ts';
import { exerciseItems, taskItems } from './items.ts';
import { readSite } from './site.ts';

export interface ModelAnswer {
  id: string;
  title: string;
  href: string;
  /** The HTML of the prediction's question, and of the task. */
  question?: string;
  task?: string;
  /** The right choice, as the lesson words it. */
  prediction?: string;
  /** A game that passes the task, on the projector. */
  solution?: string;
  /** A bug hunt's faulty lines. */
  mistake?: string;
  files?: { language: string; source: string }[];
}

const TRUE_FILES: Record<Lang, string> = { javascript: 'true.js', python: 'true.py' };

function lessonAnswers(locale: Locale): ModelAnswer[] {
  return readCourse(locale).map(({ lesson: { id, prediction }, text }) => {
    const { solution } = readAllLessons().find(({ lesson }) => lesson.id === id) ?? {};
    return {
      id,
      title: text.title,
      href: pathTo(locale, 'learn', id),
      question: text.predict,
      task: text.task,
      prediction: prediction && text.choices[prediction.choices.indexOf(prediction.answer)],
      solution: solution && `${pathTo(locale, 'present')}#${writeRecord(solution.record)}`,
    };
  });
}

function exerciseAnswers(locale: Locale): ModelAnswer[] {
  return exerciseItems(locale).map(({ id, title, href, exercise: { game, name, start, hunt } }) => {
    const rule = codeOf(gameNamed(game)).listings[name];
    const files = readSite().code.flatMap((lang) => {
      const listing = lang === 'python' ? translateVersion(game, name, rule, rule) : rule;
      // A rule that has no translation comes back marked with its own language.
      return lang === 'python' && listing.lang
        ? []
        : { language: LANG_NAMES[lang], source: listing.text };
    });
    const lines = start.text.split('\n');
    const mistake = hunt?.culprits.map((line) => lines[line - 1].trim()).join('\n');
    return { id, title, href, mistake, files };
  });
}

function taskAnswers(locale: Locale): ModelAnswer[] {
  return taskItems(locale).map(({ id, title, href }) => {
    const files = readSite().code.flatMap((lang) => {
      const path = `${id.replace(':', '/')}/${TRUE_FILES[lang]}`;
      return exists(path) ? { language: LANG_NAMES[lang], source: readText(path) } : [];
    });
    return { id, title, href, files };
  });
}

export const readAnswers = (locale: Locale): ModelAnswer[] => [
  ...lessonAnswers(locale),
  ...exerciseAnswers(locale),
  ...taskAnswers(locale),
];
