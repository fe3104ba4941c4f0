import { readWork, type Work } from '../course/progress.ts';

// Work from two devices is merged without asking the clock which answer to drop: none is dropped.

/** An editor's `code`, or a place in a lesson. */
export type Draft = Record<string, unknown>;

/** The texts, the longest first, without any that is merely the beginning of another. */
export function distinct(texts: unknown[]): string[] {
  const longestFirst = [...new Set(texts)]
    .filter((text) => typeof text === 'string')
    .sort((a, b) => b.trim().length - a.trim().length || (a < b ? -1 : 1));
  return longestFirst.filter(
    (text, index) => !longestFirst.slice(0, index).some((other) => other.startsWith(text.trim())),
  );
}

/** A passing answer comes first, and then the fuller one. The rest are kept as `others`. */
export function mergeWork(one: Work, other: Work): Work {
  const both = [one, other].sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
  const passing = both.filter(({ passed, answer }) => passed && answer !== undefined);
  const [answer] = distinct((passing.length > 0 ? passing : both).map((each) => each.answer));
  const others = distinct(both.flatMap((each) => [each.answer, ...(each.others ?? [])])).filter(
    (text) => text !== answer,
  );
  return readWork({
    prediction: both[0].prediction ?? both[1].prediction,
    answer,
    passed: one.passed ?? other.passed,
    time: both[1].time,
    items: one.items ?? other.items,
    others: one.others || others.length > 0 ? others : undefined,
  });
}

/** This device keeps its place in a lesson. Of two drafts of code, the fuller opens and the other is kept. */
export function mergeDrafts(here: Draft, brought: Draft): Draft {
  const [code] = distinct([here.code, brought.code]);
  if (code === undefined) return { ...brought, ...here };
  const all = [here, brought].flatMap((draft) => [draft.code, draft.others].flat());
  const others = distinct(all).filter((text) => text !== code);
  return { ...(here.code === code ? here : brought), others };
}
