import { isItemDone, type Item } from '../course/all-work.ts';
import { loadHomeworkLink, saveHomeworkLink } from '../course/homework-link.ts';
import type { Work } from '../course/progress.ts';
import { endOfDay, onlyLangOf, readHomework, writeHomework, type Homework } from './homework.ts';

export const loadLastHomework = (): Homework | undefined => readHomework(loadHomeworkLink() ?? '');

/** False if storage is blocked or full. */
export const saveLastHomework = (homework: Homework): boolean =>
  saveHomeworkLink(writeHomework(homework));

/**
 * The homework that was last opened, until its day has passed: finished work may not be handed in
 * yet. With no due date, it is current until its items are done.
 */
export function currentHomework(items: Item[], work: Record<string, Work>): Homework | undefined {
  const homework = loadLastHomework();
  if (!homework) return undefined;
  if (homework.due) return Date.now() <= endOfDay(homework.due) ? homework : undefined;
  const assigned = items.filter(({ id }) => homework.items.includes(id));
  const isDone = assigned.every((item) => isItemDone(work, item, onlyLangOf(homework)));
  return isDone ? undefined : homework;
}
