import { readFields } from '../../core/fields.ts';
import { attempt } from '../../core/message.ts';
import { decode, encode, plain } from '../../core/text.ts';
import { dayIn } from '../homework.ts';

export const MOST_POINTS = 100;

/** Marks are filed under `key`, so a criterion can be reworded or moved and keep them. */
export interface Criterion {
  key: string;
  name: string;
  points: number;
}

/** A project as the teacher set it. All of it lies in the link. */
export interface Assignment {
  /** It stays the same when the rest is edited. */
  id: string;
  /** It rises with each edit, so the later of two links is known without a clock. */
  edition: number;
  title: string;
  due: string;
  brief: string;
  rubric: Criterion[];
}

export function writeAssignment({ id, edition, title, due, brief, rubric }: Assignment): string {
  const criteria = rubric.map(({ key, name, points }) => `${key}:${points}:${encode(name.trim())}`);
  const fields = {
    id,
    edition,
    title: encode(title.trim()),
    due,
    brief: encode(brief.trim()),
    rubric: criteria.join(),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return `${given.map((field) => field.join('=')).join('&')}&v=1`;
}

/** Undefined for a link that is not whole: half a rubric would mislead. */
export function readAssignment(fragment: string): Assignment | undefined {
  const fields = new Map(attempt(() => readFields(fragment)));
  const [id, title, due, brief, rubric, version] = [
    'id',
    'title',
    'due',
    'brief',
    'rubric',
    'v',
  ].map((key) => fields.get(key) ?? '');
  if (!/^\w+$/.test(plain(id)) || !/^1(?!\d)/.test(version)) return undefined;
  const wordsIn = (text: string): string => decode(text.replaceAll('+', ' '));
  // Some programs encode the commas and colons too.
  const criteria = rubric.split(/(?:,|%2C)(?=\w+(?::|%3A)\d+(?::|%3A))/i).flatMap((text) => {
    const [, key, points, name] = /^(\w+):(\d+):(.*)/s.exec(wordsIn(text)) ?? [];
    return key ? { key, name, points: Math.min(Number(points), MOST_POINTS) } : [];
  });
  const distinct = criteria.filter(
    ({ key }, index) => criteria.findIndex((other) => other.key === key) === index,
  );
  return {
    id: plain(id),
    edition: Number(fields.get('edition')) || 0,
    title: wordsIn(title),
    due: dayIn(due),
    brief: wordsIn(brief),
    rubric: distinct,
  };
}

export const outOf = ({ rubric }: Assignment): number =>
  rubric.reduce((sum, { points }) => sum + points, 0);
