import type { Game } from '../engine/game.ts';
import type { Message } from '../core/message.ts';
import { check } from '../course/check.ts';
import type { Lesson } from '../course/lesson.ts';
import type { Work } from '../course/progress.ts';
import { gameNamed } from '../games/all.ts';
import { readHandIns, type HandIn } from './hand-in.ts';

export interface Mark {
  done: boolean;
  /** The code held up the sandbox, so it is not known to be right or wrong. */
  notJudged?: boolean;
  /** Whether the first prediction was right, if one was made. */
  predicted?: boolean;
}

export interface Marked extends HandIn {
  source: string;
  marks: Record<string, Mark>;
}

export interface Pile {
  marked: Marked[];
  faults: { source: string; fault: Message }[];
}

function markLesson(game: Game, { prediction, task }: Lesson, work: Work = {}): Mark {
  const predicted =
    prediction && work.prediction !== undefined
      ? check(game, prediction, work.prediction) === 'right'
      : undefined;
  const done = task ? check(game, task, work.answer ?? '') === 'right' : predicted !== undefined;
  return { done, predicted };
}

/** Judges every lesson's answers again. What a hand-in says of itself is never looked at. */
export async function markAll(
  lessons: Lesson[],
  sources: [name: string, blob: Blob][],
  progress: (done: number, total: number) => unknown,
): Promise<Pile> {
  const pile: Pile = { marked: [], faults: [] };
  const handIns = [];
  for (const [name, blob] of sources) {
    for await (const received of readHandIns(name, blob)) {
      if ('fault' in received) pile.faults.push(received);
      else handIns.push({ ...received.handIn, source: received.source });
    }
  }
  for (const handIn of handIns) {
    const marks = lessons.map(
      (lesson) =>
        [lesson.id, markLesson(gameNamed(lesson.game), lesson, handIn.work[lesson.id])] as const,
    );
    pile.marked.push({ ...handIn, marks: Object.fromEntries(marks) });
    await progress(pile.marked.length, handIns.length);
  }
  return pile;
}
