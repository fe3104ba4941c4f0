import { reasonOf, type Message } from '../../core/message.ts';
import { nonsenseIn } from '../../sandbox/faults.ts';
import { loadRule } from '../../sandbox/sandbox.ts';
import { canonical, type Case, type Subject } from './exercise.ts';

/** The smallest case that an answer gets wrong, and what it did there. With no case, it did not run at all. */
export interface Failure {
  at?: Case;
  result?: unknown;
  fault?: Message;
}

/** Judges code by what it does. The cases come smallest first. */
export async function judge(
  subject: Subject,
  code: string,
  cases: Case[],
): Promise<Failure | undefined> {
  let at: Case | undefined;
  try {
    const rule = await loadRule(subject, code);
    for (at of cases) {
      const result = rule(...at.args);
      if (canonical(result) !== canonical(at.result))
        return { at, result, fault: nonsenseIn(result, at.result, subject.choices) };
    }
    return undefined;
  } catch (error) {
    return { at, fault: reasonOf(error) };
  }
}
