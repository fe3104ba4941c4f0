import published from 'virtual:published/games';
import { fingerprintOf } from '../../core/fingerprint.ts';
import type { Game } from '../../engine/game.ts';
import { check } from '../../course/check.ts';
import type { Lesson } from '../../course/lesson.ts';
import type { Work } from '../../course/progress.ts';
import { gameNamed } from '../../games/all.ts';
import type { HandIn } from '../hand-in.ts';
import { keyOf } from '../student.ts';

export interface Mark {
  done: boolean;
  /** The code held up the sandbox, so it is not known to be right or wrong. */
  notJudged?: boolean;
}

export interface Given extends HandIn {
  source: string;
}

export interface Marked extends Given {
  /** The same for the same hand-in, however it came. */
  id: string;
  marks: Record<string, Mark>;
}

function markLesson(game: Game, { prediction, task }: Lesson, work: Work = {}): Mark {
  if (task) return { done: check(game, task, work.answer ?? '') === 'right' };
  return { done: prediction !== undefined && work.prediction !== undefined };
}

/** Judges every lesson's answers again. What a hand-in says of itself is never looked at. */
export async function markAll(
  lessons: Lesson[],
  handIns: Given[],
  progress: (done: number, total: number) => unknown,
): Promise<Marked[]> {
  const games = new Map<string, Game>();
  for (const id of new Set(lessons.map(({ game }) => game)))
    games.set(id, gameNamed(id) ?? (await published[id]()));
  const marked: Marked[] = [];
  for (const handIn of handIns) {
    const { student, homework, time, work } = handIn;
    const id = fingerprintOf(JSON.stringify([keyOf(student), homework, time, work]));
    const marks = lessons.map(
      (lesson) =>
        [lesson.id, markLesson(games.get(lesson.game) as Game, lesson, work[lesson.id])] as const,
    );
    marked.push({ ...handIn, id, marks: Object.fromEntries(marks) });
    await progress(marked.length, handIns.length);
  }
  return marked;
}
