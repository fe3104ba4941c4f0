import type { Work } from '../course/progress.ts';
import type { Homework } from './homework.ts';
import { mergeWork } from './merge.ts';

// Where a student's answer to a homework's question is kept among their work.

type Asked = Pick<Homework, 'why' | 'items'>;

/** The question in an id, if it has one. A link may have left spaces round it. */
export const questionOf = (id: string): string | undefined =>
  id.startsWith('why:') ? id.slice('why:'.length).split('\nitems=')[0].trim() : undefined;

/** Whether an answer was given for a homework with any of these items. */
export const sharesItem = (answer: Work, items: string[]): boolean =>
  answer.items?.split(',').some((item) => items.includes(item)) ?? false;

/** The id is the question. If another homework has asked the very same, it has the items too. */
export function whyId(work: Record<string, Work>, { why, items }: Asked): string {
  const isOwn = (id: string): boolean => questionOf(id) === why && sharesItem(work[id], items);
  const plain = `why:${why}`;
  return (
    Object.keys(work).find(isOwn) ??
    (work[plain]?.items ? `${plain}\nitems=${items.join()}` : plain)
  );
}

export function whyWork(work: Record<string, Work>, asked: Asked): Work {
  const padded = Object.keys(work).filter((id) => questionOf(id) === asked.why && !work[id].items);
  return work[whyId(work, asked)] ?? padded.map((id) => work[id]).reduce(mergeWork, {});
}
