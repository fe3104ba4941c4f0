import type { Lesson, LessonText } from '../../course/lesson.ts';
import type { Locale } from '../../site/locale.ts';
import { readLessonText } from './lesson-text.ts';
import { readLesson, type LessonSource } from './lessons.ts';
import { readSite } from './site.ts';

export interface CoursePage {
  lesson: Lesson;
  text: LessonText;
}

let sources: LessonSource[] | undefined;

/** The lessons in order. The development server reads them afresh, to show each edit. */
export function readCourse(locale: Locale): CoursePage[] {
  if (!sources || import.meta.env.DEV) sources = readSite().lessons.map(readLesson);
  return sources.map((source) => ({ lesson: source.lesson, text: readLessonText(source, locale) }));
}
