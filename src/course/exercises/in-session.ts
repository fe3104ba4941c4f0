import { arrowsOf } from '../../core/arrows.ts';
import { askOwnRule, run, type Frame } from '../../core/tracer.ts';
import type { Version } from '../../inspector/edits.svelte.ts';
import type { Session } from '../../inspector/session.svelte.ts';
import { findCall, traceGuard, traceStep, type Wanted } from '../../inspector/step-trace.ts';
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

/** Tries a move, if there is one, and then shows the step or the guard in which a call is made. */
export function showCall(session: Session, wanted: Wanted, move?: string): void {
  // The rule may be one that reads a face-down card.
  if (!session.xray) session.send({ type: 'toggleXray' });
  // A move that is refused shows its guard by itself.
  if (move && session.play(move)) return;
  const { game, kit, cursor } = session;
  const lens = { game, kit, xray: true };
  const calls = (root?: Frame): boolean => !!root && !!findCall(root, wanted);
  const first = move ? 0 : cursor.step;
  const index = cursor.steps.findIndex(
    (step, index) => index >= first && calls(traceStep(lens, step)),
  );
  session.send({ type: 'goTo', at: { move: cursor.move, step: Math.max(index, first) + 1 } });
  if (cursor.move > 0 || session.step.state === game.machine.config.initial) return;
  // The tests on a set-up board have no step of their own.
  const event = { type: '' };
  const arrow = arrowsOf(game.machine).find(
    (arrow) => !arrow.event && calls(traceGuard(lens, arrow, session.step.context, event)),
  );
  if (arrow) session.send({ type: 'peek', peek: { arrow, event } });
}
