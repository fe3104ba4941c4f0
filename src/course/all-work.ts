import { idInLang, LANGS, type Lang } from '../core/lang.ts';
import { listKeys } from '../storage/list-keys.ts';
import { keyPrefix } from '../storage/owner.ts';
import { loadWork, type Work } from './progress.ts';

/** The ids of one student's stored work or drafts. */
export function storedIds(kind: 'work' | 'draft', student?: string): string[] {
  const prefix = keyPrefix(kind, student);
  return listKeys(prefix).map((key) => key.slice(prefix.length));
}

export const loadAllWork = (student?: string): Record<string, Work> =>
  Object.fromEntries(storedIds('work', student).map((id) => [id, loadWork(id, student)]));

/** One item's work. A pass in either language counts, unless the teacher has asked for `only` one. */
export function workInAnyLang(
  all: Record<string, Work | undefined>,
  id: string,
  only?: Lang,
): Work {
  const answers = answerIdsOf(id, only).map((each) => all[each] ?? {});
  const best = answers.find(({ passed }) => passed) ?? answers.find(({ answer }) => answer);
  return { ...best, prediction: all[id]?.prediction };
}

/** A lesson, an exercise or a task, and what a student must give to complete it. */
export interface Item {
  id: string;
  /** A lesson with no question needs nothing. */
  needs: 'answer' | 'prediction' | 'nothing';
}

export function isItemDone(all: Record<string, Work>, { id, needs }: Item, only?: Lang): boolean {
  const { passed, prediction } = workInAnyLang(all, id, only);
  if (needs === 'answer') return passed === true;
  return needs === 'nothing' || prediction !== undefined;
}

/** Where an item's answers are. A lesson's answer is a record, which has no language. */
export function answerIdsOf(id: string, only?: Lang): string[] {
  if (!/^(exercise|make):/.test(id)) return [id];
  return (only ? [only] : LANGS).map((lang) => idInLang(id, lang));
}
