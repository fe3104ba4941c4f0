import { encode } from '../core/text.ts';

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

export function readHomework(fragment: string): Homework | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const items = [...new Set(fields.get('items')?.split(',').filter(Boolean))];
  const due = fields.get('due') ?? '';
  if (items.length === 0) return undefined;
  return {
    items,
    due: /^\d{4}-\d\d-\d\d$/.test(due) && endOf(due) ? due : '',
    why: fields.get('why') ?? '',
  };
}

/** The last moment of a day, where the reader is. */
export const endOf = (day: string): number => new Date(`${day}T23:59:59.999`).getTime();

/** Where a student's answer to a question is kept among their work. */
export const whyId = (question: string): string => `why:${question}`;
