import * as tracer from '../../core/tracer.ts';
import type { Listing } from '../../inspector/kit.ts';
import type { Locale } from '../../site/language/locale.ts';

/** What judging needs to know of an exercise. */
export interface Subject {
  /** Its folder in content/exercises/. */
  id: string;
  name: string;
  file: string;
  choices?: string[];
}

export interface Exercise extends Subject {
  game: string;
  lesson?: string;
  record: string;
  /** The keys that a student may change. */
  free: string[];
  /** What the editor opens on: the faulty rule, or an empty one. */
  start: Listing;
  /** A bug hunt's faulty rule, compiled, and the lines that count as pointing to its mistake. */
  hunt?: { script: string; culprits: number[] };
  /** Otherwise, the lines of the rule's body, shuffled. */
  lines?: string[];
}

export interface ExerciseText {
  locale: Locale;
  title: string;
  intro: string;
  hints: string[];
}

/** One call of the true rule, met when `move` is tried at the end of `record`. */
export interface Case {
  args: unknown[];
  result: unknown;
  record: string;
  move?: string;
}

export const workIdOf = ({ id }: Subject): string => `exercise:${id}`;

/** A hunt's faulty rule. It is the site's own code and not a student's, so it needs no sandbox. */
export function faultyRule({ name, file }: Subject, script: string): tracer.Rule {
  const inside = {
    ...tracer,
    call: (_name: string, _args: unknown[], own: () => unknown) => own(),
  };
  const scope = { ...tracer.scopeOf(file), $trace: inside };
  const make = new Function(...Object.keys(scope), `${script}\nreturn ${name}`) as (
    ...values: unknown[]
  ) => tracer.Rule;
  return make(...Object.values(scope));
}

/** JSON with its keys in order, so that equal values give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}
