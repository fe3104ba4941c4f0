import { stepsOf } from '../../core/playback.ts';
import { askOwnRule, run, type Frame } from '../../core/tracer.ts';
import type { Version } from '../../inspector/edits.svelte.ts';
import type { Session } from '../../inspector/session.svelte.ts';
import { findCall, traceStep } from '../../inspector/step-trace.ts';
import { canonical, faultyRule, type Case, type Exercise } from './exercise.ts';

/** What the game runs until the student's code does: the faulty rule, or the true one with its body out of sight. */
export function givenVersion(exercise: Exercise): Version {
  const { name, file, start, hunt } = exercise;
  function unseen(...args: unknown[]): unknown {
    run(1);
    return askOwnRule(file, name, args);
  }
  return { rule: hunt ? faultyRule(exercise, hunt.script) : unseen, listings: { [name]: start } };
}

export const isCallOf =
  (name: string, { args }: Case) =>
  (call: Frame): boolean =>
    call.name === name && canonical(call.args) === canonical(args);

/** Takes the inspector to the step in which a case's call is made. */
export function showCase(session: Session, name: string, at: Case): void {
  session.open(at.record);
  if (!session.xray) session.send({ type: 'toggleXray' });
  // A move that is refused shows its guard by itself.
  if (at.move && session.play(at.move)) return;
  const { game, kit, history } = session;
  const move = history.record.moves.length;
  const index = stepsOf(history, move).findIndex((step) => {
    const root = traceStep({ game, kit, xray: true }, step);
    return root && findCall(root, isCallOf(name, at));
  });
  session.send({ type: 'goTo', at: index < 0 ? { move } : { move, step: index + 1 } });
}
