import type { Beat, Lesson, LessonText } from './lesson.ts';

/** A beat, with its stage and its number there, counted from 1. */
export interface StagedBeat extends Beat {
  stage: string;
  number: number;
}

/** All of a lesson's beats, in order. A prediction and a task have their words in boxes of their own. */
export function stagesOf({ prediction, task }: Lesson, { see, change }: LessonText): StagedBeat[] {
  const wordless = [{ html: '', words: [] }];
  const stages: [string, Beat[]][] = [
    [prediction ? 'predict' : 'read', wordless],
    ['see', see],
    ['change', change],
    ['task', task ? wordless : []],
  ];
  return stages.flatMap(([stage, beats]) =>
    beats.map((beat, index) => ({ ...beat, stage, number: index + 1 })),
  );
}
