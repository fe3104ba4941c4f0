import { readFields } from '../core/fields.ts';
import { attempt } from '../core/message.ts';
import { decode, encode, plain } from '../core/text.ts';

/** Something that can be set: a lesson or an exercise. */
export interface Item {
  id: string;
  title: string;
  group: string;
  href: string;
  core: boolean;
  /** What makes it done. A lesson with no question is only to be read. */
  needs: 'answer' | 'prediction' | 'nothing';
}

/** All of it lies in the link, so there is nothing to store anywhere else. */
export interface Homework {
  items: string[];
  /** A day, as 2027-01-31, or empty. */
  due: string;
  why: string;
}

export function writeHomework({ items, due, why }: Homework): string {
  const fields = Object.entries({ items: items.join(), due, why: encode(why.trim()) }).filter(
    ([, value]) => value,
  );
  // The version comes last, so that a chat program that trims punctuation cuts nothing off.
  return `${fields.map(([key, value]) => `${key}=${value}`).join('&')}&v=1`;
}

function fieldsIn(fragment: string): Map<string, string> {
  // A link that was cut short still gives the fields before the cut.
  const fields =
    attempt(() => readFields(fragment)) ??
    attempt(() => readFields(fragment.replace(/&[^&]*$/, '')));
  return new Map(fields?.reverse());
}

export function readHomework(fragment: string): Homework | undefined {
  const fields = fieldsIn(fragment);
  const [items, due, why] = ['items', 'due', 'why'].map((key) => fields.get(key) ?? '');
  const ids = [...new Set(plain(items).split(',').filter(Boolean))];
  if (ids.length === 0) return undefined;
  return {
    items: ids,
    due: dayIn(due),
    why: decode(why.replaceAll('+', ' ')).trim(),
  };
}

/** Whether part of a link could not be read, so that a page can say so. */
export function isDamaged(fragment: string): boolean {
  if (fragment.replace('#', '') === '') return false;
  const homework = readHomework(fragment);
  const whole = attempt(() => readFields(fragment));
  return !homework || !whole || (fieldsIn(fragment).has('due') && !homework.due);
}

/** The last moment of a day, where the reader is. */
export const endOf = (day: string): number => new Date(`${day}T23:59:59.999`).getTime();

/** A day as 2027-01-31, or else nothing. */
export const dayIn = (typed: string): string =>
  /^\d{4}-\d\d-\d\d$/.test(plain(typed)) && endOf(plain(typed)) ? plain(typed) : '';
