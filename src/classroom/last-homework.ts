import * as z from 'zod/mini';
import { isItemDone, type Item } from '../course/all-work.ts';
import type { Work } from '../course/progress.ts';
import { readItem, writeItem } from '../storage/storage.ts';
import { endOfDay, onlyLangOf, readHomework, writeHomework, type Homework } from './homework.ts';

const schema = z.object({ link: z.string() });

export function loadLastHomework(): Homework | undefined {
  const stored = readItem('homework', schema);
  return stored && readHomework(stored.link);
}

/** False if storage is blocked or full. */
export const saveLastHomework = (homework: Homework): boolean =>
  writeItem('homework', { v: 1, link: writeHomework(homework) });

/** The homework that was last opened, unless all its items are done or its day has passed. */
export function unfinishedHomework(
  items: Item[],
  work: Record<string, Work>,
): Homework | undefined {
  const homework = loadLastHomework();
  if (!homework || (homework.due && endOfDay(homework.due) < Date.now())) return undefined;
  const assigned = items.filter(({ id }) => homework.items.includes(id));
  const isDone = assigned.every((item) => isItemDone(work, item, onlyLangOf(homework)));
  return isDone ? undefined : homework;
}
