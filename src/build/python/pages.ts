import type { TranslatedGame } from '../../languages/python/dialect.ts';
import { stagedBeats } from '../../course/stages.ts';
import { GAMES } from '../../games/all.ts';
import type { Locale } from '../../site/language/locale.ts';
import type { Strings } from '../../site/language/translate.ts';
import { codeOf } from '../code.ts';
import { readAllLessons } from '../content/course.ts';
import { readExercises, readExerciseText } from '../content/exercises.ts';
import { ContentError, exists, memoize } from '../content/files.ts';
import { glossaryHtml } from '../content/glossary.ts';
import { listGuides, readGuide } from '../content/guides.ts';
import { readLessonText } from '../content/lesson-text.ts';
import type { LessonSource } from '../content/lessons.ts';
import { readSite } from '../content/site.ts';
import { readStarters } from '../content/starters.ts';
import { readTaskText } from '../content/task-text.ts';
import { listTasks } from '../content/tasks.ts';
import { pythonWords } from '../content/text-in-lang.ts';
import { translatedFile } from '../content/translated-file.ts';
import { siteStrings } from '../content/wording.ts';
import { fileStrings, pythonStrings } from '../file-strings.ts';
import { gameNamed } from '../games.ts';
import { translateExercise } from './exercise.ts';
import { translateCode } from './listings.ts';

// What a page shows a reader of Python in place of what it was built with. Each is a JSON file under
// `<locale>/python/`, which no other reader downloads. `null` says that a page has no Python.

const listingsOf = memoize((game: string) => translateCode(game, codeOf(gameNamed(game))));

const exerciseOf = memoize((id: string) =>
  readExercises()
    .flatMap(({ exercise }) => (exercise.id === id && translateExercise(exercise)) || [])
    .at(0),
);

/** The strings that have a word which Python's readers know by another. */
function reworded(locale: Locale, strings: Strings): Strings {
  const entries = Object.entries(strings).map(([key, text]) => [key, pythonWords(locale)(text)]);
  return Object.fromEntries(entries.filter(([key, text]) => text !== strings[key])) as Strings;
}

function stringsIn(locale: Locale): Strings {
  const aboutCode = {
    ...siteStrings(locale, 'exercises'),
    ...fileStrings(locale, 'studio', 'making'),
  };
  return { ...reworded(locale, aboutCode), ...pythonStrings(locale) };
}

const gameIn = (locale: Locale, game: string): TranslatedGame => ({
  listings: listingsOf(game),
  strings: reworded(locale, siteStrings(locale, game)),
});

function lessonIn(locale: Locale, source: LessonSource): object {
  const usual = stagedBeats(source.lesson, readLessonText(source, locale));
  const { see, change, ...text } = readLessonText(source, locale, 'python');
  const beats = stagedBeats(source.lesson, { ...text, see, change });
  if (beats.length !== usual.length)
    throw new ContentError(
      `lessons/${source.lesson.id}/${text.locale}.md`,
      1,
      'Python and JavaScript must have as many paragraphs as each other. Keep <python> and <javascript> inside one.',
    );
  // The engine knows a rule by JavaScript's name for it.
  return {
    text,
    beats: beats.map((beat, at) => ({ ...beat, words: [...usual[at].words, ...beat.words] })),
  };
}

function exerciseIn(locale: Locale, id: string): object | null {
  const exercise = exerciseOf(id);
  return exercise ? { exercise, text: readExerciseText(id, locale, 'python') } : null;
}

async function taskIn(locale: Locale, id: string): Promise<object | null> {
  if (!exists(`make/${id}/start.py`)) return null;
  const starterCode = translatedFile(`make/${id}`, 'start', locale, 'python');
  return { starterCode, text: await readTaskText(id, locale, 'python') };
}

/** A way to make each file, by its path. A site with no Python may still be sent a link that has some. */
export function pythonPages(locale: Locale): Map<string, () => unknown> {
  const pages = new Map<string, () => unknown>([
    ['strings', () => stringsIn(locale)],
    ['studio', () => ({ starters: readStarters(locale, 'python') })],
    ['glossary', () => ({ html: glossaryHtml(locale, 'python') })],
  ]);
  for (const { id } of GAMES) pages.set(`games/${id}`, () => gameIn(locale, id));
  for (const name of listGuides())
    pages.set(`guide/${name}`, () => ({ html: readGuide(name, locale, 'python').html }));
  if (!readSite().code.includes('python')) return pages;
  for (const source of readAllLessons().filter(({ lesson }) =>
    readSite().lessons.includes(lesson.id),
  ))
    pages.set(`learn/${source.lesson.id}`, () => lessonIn(locale, source));
  for (const {
    exercise: { id },
  } of readExercises())
    pages.set(`exercises/${id}`, () => exerciseIn(locale, id));
  for (const { id } of listTasks()) pages.set(`make/${id}`, () => taskIn(locale, id));
  return pages;
}
