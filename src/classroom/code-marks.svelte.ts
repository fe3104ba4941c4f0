import { askJudge } from '../course/exercises/ask-judge.ts';
import { workIdOf, type Subject } from '../course/exercises/exercise.ts';
import type { Marked } from './marking.ts';

interface CodeMarks {
  /** The hand-ins, with a mark for each exercise that has been judged. */
  readonly marked: Marked[];
  readonly progress?: { done: number; total: number };
  readonly failed: boolean;
}

/** Runs the code in hand-ins again, one answer at a time, so that a loop in one holds up no other for long. */
export function markCode(handIns: () => Marked[], subjects: () => Subject[]): CodeMarks {
  const keyOf = (subject: Subject, code: string): string => `${subject.id}\n${code}`;
  const known: Record<string, boolean> = {};
  let verdicts = $state.raw<Record<string, boolean>>({});
  let progress = $state.raw<CodeMarks['progress']>();
  let failed = $state(false);
  let queue = Promise.resolve();

  async function judgeAll(answers: (readonly [Subject, string])[]): Promise<void> {
    failed = false;
    try {
      for (const [done, [subject, code]] of answers.entries()) {
        progress = { done, total: answers.length };
        known[keyOf(subject, code)] ??= !(await askJudge(subject, code));
      }
    } catch {
      failed = true;
    }
    [verdicts, progress] = [{ ...known }, undefined];
  }

  $effect(() => {
    const answers = handIns()
      .flatMap(({ work }) =>
        subjects().map((subject) => [subject, work[workIdOf(subject)]?.answer ?? ''] as const),
      )
      .filter(([, code]) => code);
    queue = queue.then(() => judgeAll(answers));
  });

  const marked = $derived(
    handIns().map((handIn) => {
      const marks = subjects().map(
        (subject) =>
          [
            workIdOf(subject),
            {
              done: verdicts[keyOf(subject, handIn.work[workIdOf(subject)]?.answer ?? '')] === true,
            },
          ] as const,
      );
      return { ...handIn, marks: { ...handIn.marks, ...Object.fromEntries(marks) } };
    }),
  );

  return {
    get marked() {
      return marked;
    },
    get progress() {
      return progress;
    },
    get failed() {
      return failed;
    },
  };
}
