import type { HomeworkItem } from '../../classroom/homework.ts';
import { playerItem } from '../../classroom/tournament/games.ts';
import { exerciseWorkId, type Exercise } from '../../course/exercises/exercise.ts';
import type { Lesson } from '../../course/lesson.ts';
import { taskWorkId, type StudioTask } from '../../course/make/task.ts';
import { pathTo } from '../../site/browser/links.ts';
import type { Locale } from '../../site/language/locale.ts';
import { readCourse } from './course.ts';
import { readExercises, readExerciseText } from './exercises.ts';
import { memoize } from './files.ts';
import { sectionOf } from './markdown.ts';
import { readTaskFile } from './task-text.ts';
import { listTasks } from './tasks.ts';
import { readTournamentGames } from './tournament-games.ts';
import { siteTranslator } from './wording.ts';

export function exerciseItems(locale: Locale): (HomeworkItem & { exercise: Exercise })[] {
  const t = siteTranslator(locale, 'exercises');
  return readExercises().map(({ exercise }) => ({
    id: exerciseWorkId(exercise.id),
    title: readExerciseText(exercise.id, locale, 'javascript').title,
    group: t(exercise.hunt ? 'hunt.title' : 'write.title'),
    href: pathTo(locale, 'exercises', exercise.id),
    core: false,
    needs: 'answer',
    exercise,
  }));
}

export const taskItems = memoize(
  (locale: Locale): (HomeworkItem & Pick<StudioTask, 'kind'> & { idea: string })[] => {
    const t = siteTranslator(locale, 'making');
    return listTasks().map(({ id, kind }) => {
      const file = readTaskFile(id, locale);
      return {
        id: taskWorkId(id),
        title: file.title,
        group: t(`make.${kind}`),
        href: pathTo(locale, 'make', id),
        core: false,
        needs: 'answer',
        kind,
        idea: sectionOf(file, 'idea').source.trim(),
      };
    });
  },
);

export const playerItems = memoize((locale: Locale): HomeworkItem[] =>
  readTournamentGames(locale).map((game) =>
    playerItem(locale, game, siteTranslator(locale, 'classroom')),
  ),
);

function workNeededFor({ task, prediction }: Lesson): HomeworkItem['needs'] {
  if (task) return 'answer';
  return prediction ? 'prediction' : 'nothing';
}

/** Everything that can be set as homework. */
export function readItems(locale: Locale): HomeworkItem[] {
  const lessons = readCourse(locale).map(({ lesson, text }): HomeworkItem => ({
    id: lesson.id,
    title: text.title,
    group: siteTranslator(locale, lesson.game)('game.name'),
    href: pathTo(locale, 'learn', lesson.id),
    core: lesson.core,
    needs: workNeededFor(lesson),
  }));
  const exercises = exerciseItems(locale).map((item) => ({ ...item, exercise: undefined }));
  return [...lessons, ...exercises, ...taskItems(locale), ...playerItems(locale)];
}
