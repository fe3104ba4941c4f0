import { z } from 'astro/zod';
import { reasonOf, Refusal } from '../../core/message.ts';
import { randomFor } from '../../core/random.ts';
import { writeRecord } from '../../core/record.ts';
import { withRules } from '../../core/tracer.ts';
import {
  canonical,
  faultyRule,
  type Case,
  type Exercise,
  type ExerciseText,
} from '../../course/exercises/exercise.ts';
import { shuffle } from '../../games/cards/rules/shuffle.ts';
import type { Listing } from '../../inspector/kit.ts';
import { compile } from '../../sandbox/compile.ts';
import type { Locale } from '../../site/language/locale.ts';
import { kindsOf } from '../highlight.ts';
import { codeOf } from '../listings.ts';
import { translatorFor } from '../strings.ts';
import { casesOf } from './cases.ts';
import {
  exists,
  listFolders,
  readYaml,
  remembered,
  requirePlainName,
  type YamlFile,
} from './files.ts';
import { siteLinks } from './links.ts';
import { readTextFile, render, sectionOf } from './markdown.ts';
import { readSite } from './site.ts';
import { listOf, play, playOrTry, requireKeys } from './values.ts';

const schema = z.strictObject({
  rule: z.string(),
  lesson: z.string().optional(),
  record: z.string(),
  free: listOf(z.string()).optional(),
  cases: z.array(z.string()).default([]),
  fault: z
    .strictObject({
      from: z.string().trim().min(1),
      to: z.string().trim(),
      culprit: z.string().optional(),
    })
    .optional(),
});

type File = YamlFile<z.infer<typeof schema>>;

export interface ExerciseSource {
  exercise: Exercise;
  cases: Case[];
}

/** The same rule with other text, numbered from line 1 as in the editor. */
function rewritten(original: Listing, text: string): Listing {
  const params = original.params?.map(([name, line]): [string, number] => [
    name,
    line - original.line + 1,
  ]);
  return { ...original, line: 1, text, kinds: kindsOf(text).join('\n'), params };
}

/** Makes the fault's change in the real function. Indentation need not match. */
function withFault(
  { data: { rule, fault }, mistake }: File,
  original: Listing,
): Pick<Exercise, 'start' | 'hunt'> {
  const { from = '', to = '', culprit } = fault ?? {};
  const pattern = new RegExp(
    from
      .split(/\s+/)
      .map((word) => word.replace(/\W/g, '\\$&'))
      .join('\\s+'),
    'g',
  );
  const places = [...original.text.matchAll(pattern)];
  if (places.length !== 1)
    throw mistake(
      ['fault', 'from'],
      `This text is in ${rule} ${places.length} times. Copy a piece of src/games/${original.file} that is there once.`,
    );
  const before = original.text.slice(0, places[0].index);
  const indent = /^ */.exec(before.slice(before.lastIndexOf('\n') + 1))?.[0] ?? '';
  const text =
    before +
    to.replaceAll('\n', `\n${indent}`) +
    original.text.slice(before.length + places[0][0].length);
  const first = before.split('\n').length;
  const changed = to.split('\n').map((line, index) => ({ line, number: first + index }));
  const culprits = changed
    .filter(({ line }) => !culprit || culprit.split('|').some((part) => line.includes(part.trim())))
    .map(({ number }) => number);
  if (culprits.length === 0)
    throw mistake(
      ['fault', 'culprit'],
      'No line of "to" has this text. Copy a piece of the guilty line.',
    );
  try {
    return { start: rewritten(original, text), hunt: { script: compile(rule, text), culprits } };
  } catch (error) {
    throw mistake(['fault', 'to'], translatorFor('en', 'exercises')(reasonOf(error)));
  }
}

function emptied(id: string, original: Listing): Pick<Exercise, 'start' | 'lines'> {
  const rows = original.text.split('\n');
  const head = rows.findIndex((row) => row.endsWith('{')) + 1;
  const body = rows
    .slice(head, -1)
    .map((row) => row.trim())
    .filter((row) => row && !row.startsWith('//'));
  let lines = body;
  for (let tries = 0; lines.join() === body.join() && tries < 9; tries++)
    lines = shuffle(body, randomFor(id, tries));
  return { start: rewritten(original, [...rows.slice(0, head), '  ', '}'].join('\n')), lines };
}

function exposes(exercise: Exercise, script: string, cases: Case[]): boolean {
  const rule = faultyRule(exercise, script) as (...args: unknown[]) => unknown;
  // Every case is run, so that one on which the faulty rule throws is found too.
  return (
    cases.filter(
      ({ args, result }) => canonical(withRules({}, () => rule(...args))) !== canonical(result),
    ).length > 0
  );
}

export const readExercise = remembered((id: string): ExerciseSource => {
  const path = `exercises/${id}/exercise.yaml`;
  requirePlainName(path, id);
  const file = readYaml(path, schema);
  const { data, mistake } = file;
  const main = play(data.record, (advice) => mistake(['record'], advice));
  const { game } = main;
  const record = writeRecord(main.record);
  const { listings } = codeOf(game);
  const rules = Object.keys(listings).filter((name) => !name.includes(':'));
  if (!rules.includes(data.rule))
    throw mistake(
      ['rule'],
      `${game.id} has no rule "${data.rule}". Use one of: ${rules.join(', ')}.`,
    );
  if (data.lesson && !exists(`lessons/${data.lesson}/lesson.yaml`))
    throw mistake(
      ['lesson'],
      `There is no lesson "${data.lesson}". Name a folder of content/lessons/.`,
    );
  const free = data.free ?? game.notation.keys.filter((key) => key === 'cards' || key === 'board');
  requireKeys(game, free, (advice) => mistake(['free'], advice));

  const original = listings[data.rule];
  const subject = { id, name: data.rule, file: original.file, choices: original.choices };
  const exercise = {
    ...subject,
    game: game.id,
    lesson: data.lesson,
    record,
    free,
    ...(data.fault ? withFault(file, original) : emptied(id, original)),
  };
  const boundaries = data.cases.map((text, index) =>
    playOrTry(text, (advice) => mistake(['cases', index], advice), record),
  );
  const cases = casesOf(subject, [{ history: main }, ...boundaries]);
  if (cases.length === 0)
    throw mistake(['cases'], `No game here ever calls ${data.rule}. Add a case that does.`);
  const { hunt } = exercise as Exercise;
  let exposed;
  try {
    exposed = !hunt || exposes(exercise, hunt.script, cases);
  } catch (error) {
    throw mistake(
      ['fault', 'to'],
      `The faulty rule stops with an error: ${error instanceof Refusal ? error.reason.code : String(error)}. Make it give a wrong answer instead.`,
    );
  }
  if (!exposed)
    throw mistake(
      ['cases'],
      'No case shows the fault. Add one on which the faulty rule gives another answer.',
    );
  return { exercise, cases };
});

/** The exercises of this course, in the order of their lessons: writing first, then hunts. */
export const readExercises = remembered((): ExerciseSource[] => {
  const { lessons, games } = readSite();
  const placeOf = ({ lesson }: Exercise): number =>
    lesson ? lessons.indexOf(lesson) : lessons.length;
  return listFolders('exercises')
    .filter((id) => exists(`exercises/${id}/exercise.yaml`))
    .map((id) => readExercise(id))
    .filter(({ exercise }) => placeOf(exercise) >= 0 && games.includes(exercise.game))
    .sort(
      ({ exercise: a }, { exercise: b }) =>
        placeOf(a) - placeOf(b) || Number(!!a.hunt) - Number(!!b.hunt),
    );
});

export const readExerciseText = remembered((id: string, locale: Locale): ExerciseText => {
  const file = readTextFile(`exercises/${id}`, locale, ['hint']);
  const links = siteLinks(locale, file.locale);
  const hints = file.sections
    .filter(({ name }) => name === 'hint')
    .map((hint) => render(file.path, hint, links));
  return {
    locale: file.locale,
    title: file.title,
    intro: render(file.path, sectionOf(file, 'intro'), links),
    hints,
  };
});
