import { namesOf } from '../measure.ts';
import { callsOf, findCall } from '../step-trace.ts';
import type { Frame } from '../tracer.ts';
import { atMoveEnd } from './cursor.ts';
import { traceOf } from './lines.ts';
import { callsLike } from './seek.ts';
import { traceContextOf, type PlayState } from './play-state.ts';

/** What the code path opens on: a step of the move in view, and the way down to a call in it. */
export interface Focus {
  step: number;
  path: Frame[];
}

/** From machine.ts, past a guard's or action's one line, to the rule that does its work. */
export const pathInto = (root: Frame, call: Frame): Frame[] => [
  root,
  call,
  ...callsOf(call).slice(-1),
];

/** The last guard that passed or action that ran, of those that can be shown. */
function lastPath(root: Frame): Frame[] {
  const open = callsOf(root).filter((call) => call.runs.length > 0);
  const last = open.findLast((call) => call.result !== false) ?? open.at(-1);
  return last ? pathInto(root, last) : [root];
}

/** A rule that the lesson is about, else the one that `decides`, else the last. */
export function pathIn(root: Frame, { preferredRules = [] }: PlayState, decides = ''): Frame[] {
  const paths = [...preferredRules, decides].map((name) => findCall(root, name));
  return paths.find(Boolean) ?? lastPath(root);
}

/** The step that settled a move, and its rule. Where the game names none, the move's own arrow did. */
function deciding({ history, cursor }: PlayState): [step: number, rule?: string] {
  for (const [name, rule] of Object.entries(history.game.words.decidedBy ?? {})) {
    const step = cursor.steps.findLastIndex((step) => namesOf(step).includes(name));
    if (step >= 0) return [step, rule];
  }
  return [0];
}

/** Part-way through a move, the step at the cursor. At its end, what settled it, since a last step is mostly bookkeeping. */
export function focusOf(playState: PlayState): Focus | undefined {
  const { cursor, wantedCall, chosenStep, preferredRules = [] } = playState;
  const rootOf = (step: number): Frame | undefined =>
    traceOf(traceContextOf(playState), cursor.steps[step]).root;
  const pathTo = (step: number, wanted: Parameters<typeof findCall>[1]): Frame[] | undefined => {
    const root = rootOf(step);
    return root && findCall(root, wanted);
  };
  const path = wantedCall && chosenStep === undefined && pathTo(cursor.step, callsLike(wantedCall));
  if (path) return { step: cursor.step, path };

  const [decisive, rule] = deciding(playState);
  const candidates = [decisive, ...[...cursor.steps.keys()].reverse()];
  const taught = (step: number): boolean => preferredRules.some((name) => pathTo(step, name));
  const step = atMoveEnd(cursor)
    ? (chosenStep ?? candidates.find(taught) ?? decisive)
    : cursor.step;
  const root = rootOf(step);
  return root && { step, path: pathIn(root, playState, rule) };
}

/** Before any code has run: the rule that the lesson is about, or else one that a first move runs. */
export function ruleToCome(playState: PlayState): string | undefined {
  const { history, cursor, code, preferredRules = [] } = playState;
  const { state } = cursor.steps[cursor.step];
  const firstRules = history.game.outline.arrows
    .filter(({ from }) => from === state)
    .flatMap(({ guard = '', actions }) => [guard, ...actions]);
  // A student's code is in their editor, which must not jump to a rule.
  const isOurs = (name: string): boolean =>
    Object.hasOwn(code.listings, name) && !code.listings[name].lang;
  return [...preferredRules, ...firstRules].find(isOurs);
}
