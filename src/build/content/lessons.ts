import { z } from 'astro/zod';
import { basename } from 'node:path';
import type { History } from '../../engine/playback.ts';
import { writeRecord } from '../../core/record.ts';
import { checkTask, type LessonTask } from '../../engine/check-task.ts';
import type { Lesson, Prediction } from '../../course/lesson.ts';
import { measure } from '../../engine/measure.ts';
import { PANELS } from '../../inspector/panel.ts';
import { readYaml, memoize, requirePlainName, type YamlFile } from './files.ts';
import { findStep, recordAt, type Scenes } from './scenes.ts';
import { isShown } from './lesson-coverage.ts';
import { listOf, play, requireKeys, yesOrNo } from './values.ts';

const FIGURES = Object.keys(
  import.meta.glob('../../games/*/figures/[a-z]*.svelte', { query: '?raw' }),
).map((path) => basename(path, '.svelte'));

const range = z.strictObject({
  least: z.coerce.number().optional(),
  most: z.coerce.number().optional(),
});

const schema = z.strictObject({
  record: z.string(),
  core: yesOrNo.default(false),
  betting: yesOrNo.default(false),
  figure: z.enum(FIGURES).optional(),
  panels: listOf(z.enum(PANELS)).default([...PANELS]),
  shows: listOf(z.string()).default([]),
  scenes: z.record(z.string(), z.string()).default({}),
  predict: z
    .strictObject({ at: z.string(), ask: z.string(), choices: listOf(z.string()) })
    .optional(),
  task: z
    .strictObject({
      record: z.string().default(''),
      free: listOf(z.string()).default([]),
      goal: z.record(z.string(), z.union([z.string(), range])),
      solution: z.string(),
    })
    .optional(),
});

type LessonFile = YamlFile<z.infer<typeof schema>>;

/** A lesson, with the played records that its text may point into. */
export interface LessonSource {
  lesson: Lesson;
  scenes: Scenes;
  /** The task's stored solution. Only the page of model answers has it. */
  solution?: History;
}

const textOf = ({ record }: History): string => writeRecord({ ...record, at: undefined });

function readPrediction(
  { data: { predict }, errorAt }: LessonFile,
  history: History,
): Prediction | undefined {
  if (!predict) return undefined;
  const gate = findStep(history, predict.at, (advice) => errorAt(['predict', 'at'], advice));
  const answer = measure(history, predict.ask);
  if (answer === undefined) {
    throw errorAt(
      ['predict', 'ask'],
      `"${predict.ask}" measures nothing in this record. See docs/lessons.md for what can be asked.`,
    );
  }
  if (!predict.choices.includes(String(answer))) {
    throw errorAt(
      ['predict', 'choices'],
      `The machine's answer is ${String(answer)}. Add it to the choices, or change the record.`,
    );
  }
  return { gate, choices: [...new Set(predict.choices)], answer: String(answer) };
}

function readTask(
  { data, errorAt }: LessonFile,
  main: History,
): { task?: LessonTask; solution?: History } {
  if (!data.task) return {};
  const { free, goal } = data.task;
  const { game } = main;
  const start = play(
    data.task.record,
    (advice) => errorAt(['task', 'record'], advice),
    textOf(main),
  );
  const task = { record: textOf(start), free, goal };
  const solution = play(
    data.task.solution,
    (advice) => errorAt(['task', 'solution'], advice),
    task.record,
  );
  requireKeys(game, free, (advice) => errorAt(['task', 'free'], advice));

  const verdict = checkTask(game, task, textOf(solution));
  if (verdict === 'offTask')
    throw errorAt(
      ['task', 'solution'],
      'The solution changes a key that is not listed under free. List it, or leave it alone.',
    );
  if (verdict === 'wrong') {
    const found = Object.keys(goal).map((name) => `${name} = ${String(measure(solution, name))}`);
    throw errorAt(
      ['task', 'solution'],
      `The solution does not reach the goal: it gives ${found.join(', ')}. Change one of them.`,
    );
  }
  if (checkTask(game, task, task.record) === 'right') {
    throw errorAt(
      ['task', 'goal'],
      'Doing nothing passes this task. Make the goal harder, or change the task’s record.',
    );
  }
  return { task, solution };
}

export const readLessonFile = memoize((id: string): { file: LessonFile; main: History } => {
  const path = `lessons/${id}/lesson.yaml`;
  for (const name of id.split('/')) requirePlainName(path, name);
  const file = readYaml(path, schema);
  return { file, main: play(file.data.record, (advice) => file.errorAt(['record'], advice)) };
});

/** Reads a lesson and plays all of it, so that a stale one stops the build. */
export function readLesson(id: string): LessonSource {
  const { file, main } = readLessonFile(id);
  const { data, errorAt } = file;
  const scenes: Scenes = { '': main };
  for (const [name, text] of Object.entries(data.scenes)) {
    scenes[name] = play(text, (advice) => errorAt(['scenes', name], advice), textOf(main));
    if (scenes[name].game !== main.game)
      throw errorAt(
        ['scenes', name],
        `A scene must be a game of ${main.game.id}, as the record is.`,
      );
  }
  const unseen = data.shows.find((name) => !isShown(Object.values(scenes), name));
  if (unseen)
    throw errorAt(
      ['shows'],
      `"${unseen}" never fires in this lesson, or makes no difference. Change the record or add a scene, or take it out of shows.`,
    );

  const prediction = readPrediction(file, main);
  const { task, solution } = readTask(file, main);
  const record = prediction ? recordAt(main, prediction.gate) : writeRecord(main.record);
  const { core, panels, shows, figure } = data;
  return {
    lesson: { id, game: main.game.id, core, record, panels, shows, figure, prediction, task },
    scenes,
    solution,
  };
}
