import { callsOf, findCall } from '../engine/step-trace.ts';
import type { Frame } from '../engine/tracer.ts';

/** From machine.ts, past a guard's or action's one line, to the rule that does its work. */
export function pathInto(root: Frame, call: Frame): Frame[] {
  return [root, call, ...callsOf(call).slice(-1)];
}

/** What to show first: a rule that the lesson is about, else the last call that can be shown. */
export function openingPath(root: Frame, favourites: string[]): Frame[] {
  const open = callsOf(root).filter((call) => call.runs.length > 0);
  const last = open.findLast((call) => call.result !== false) ?? open.at(-1);
  const favourite = favourites.map((name) => findCall(root, name)).find(Boolean);
  return favourite ?? (last ? pathInto(root, last) : [root]);
}
