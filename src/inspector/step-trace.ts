import { arrowsFor, runAction, runGuard, type Arrow } from '../core/arrows.ts';
import type { Game, GameEvent, Step } from '../core/game.ts';
import { trace, type Frame, type Note, type Run } from '../core/tracer.ts';
import { choiceName, type Kit } from './kit.ts';

// A step's code as one tree: the lines of machine.ts call guards and actions, which call rules.
// Rules are pure, so each is simply run again with the tracer on. With X-ray off it runs on
// the view, where there is no secret to show; one that needs a secret is folded shut instead.

export interface Lens {
  game: Game;
  kit: Pick<Kit, 'listings' | 'arrowLines'>;
  xray: boolean;
}

/** A place in the tree: a frame, by the calls that lead to it, and a run inside it. */
export interface Stop {
  path: Frame[];
  /** Left out, the whole frame has run. */
  run?: number;
  /** The run has begun, and its calls are still to come. */
  pending?: boolean;
}

function traceCall(
  { game, kit, xray }: Lens,
  kind: 'guard' | 'action',
  name: string,
  context: object,
  event: GameEvent,
): Frame {
  const perform = kind === 'guard' ? runGuard : runAction;
  const result = kind === 'guard' ? runGuard(game.machine, name, { context, event }) : undefined;
  const frame: Frame = { name: `${kind}:${name}`, args: [], runs: [], result };
  if (!xray && game.secrets.includes(name)) return frame;

  const calls = trace(() =>
    perform(game.machine, name, { context: xray ? context : game.view(context), event }),
  );
  const { line, text } = kit.listings[frame.name];
  const lastLine = line + text.split('\n').length - 1;
  const notes: Note[] = kind === 'guard' ? [{ kind: 'test', line: lastLine, value: result }] : [];
  return { ...frame, runs: [{ line, lastLine, notes, calls }] };
}

function guardRun(lens: Lens, { id, guard }: Arrow, context: object, event: GameEvent): Run[] {
  if (!guard) return [];
  const line = lens.kit.arrowLines[id].guardLine;
  return [
    { line, lastLine: line, notes: [], calls: [traceCall(lens, 'guard', guard, context, event)] },
  ];
}

export function traceStep(lens: Lens, { taken, before }: Step): Frame | undefined {
  if (!taken) return undefined;
  const { arrow, event } = taken;
  const { machine } = lens.game;
  const choices = arrowsFor(machine, arrow.from, arrow.event);
  const tests = choices
    .slice(0, choices.indexOf(arrow) + 1)
    .flatMap((tried) => guardRun(lens, tried, before, event));

  let context = before;
  const calls = arrow.actions.map((name) => {
    const frame = traceCall(lens, 'action', name, context, event);
    context = runAction(machine, name, { context, event });
    return frame;
  });
  const { line, lastLine } = lens.kit.arrowLines[arrow.id];
  return {
    name: choiceName(arrow),
    args: [],
    runs: [...tests, { line, lastLine, notes: [], calls }],
  };
}

/** What an arrow's guard would do if it were tried now. */
export function traceGuard(lens: Lens, arrow: Arrow, context: object, event: GameEvent): Frame {
  return { name: choiceName(arrow), args: [], runs: guardRun(lens, arrow, context, event) };
}

export function callsOf(frame: Frame): Frame[] {
  return frame.runs.flatMap((run) => run.calls);
}

/** Every stop of stepping by line, in the order things ran. */
export function stopsOf(frame: Frame, above: Frame[] = []): Stop[] {
  const path = [...above, frame];
  if (frame.runs.length === 0) return [{ path }];
  return frame.runs.flatMap(({ calls }, run) => [
    ...(calls.length > 0 ? [{ path, run, pending: true }] : []),
    ...calls.flatMap((call) => stopsOf(call, path)),
    { path, run },
  ]);
}

/** A rule's name, or a test that picks out one call. */
export type Wanted = string | ((call: Frame) => boolean);

/** The path to the last such call. */
export function findCall(frame: Frame, wanted: Wanted): Frame[] | undefined {
  if (typeof wanted === 'string' ? frame.name === wanted : wanted(frame)) return [frame];
  for (const call of callsOf(frame).reverse()) {
    const path = findCall(call, wanted);
    if (path) return [frame, ...path];
  }
  return undefined;
}

/** From machine.ts, past a guard's or action's one line, to the rule that does its work. */
export function pathInto(root: Frame, call: Frame): Frame[] {
  return [root, call, ...callsOf(call).slice(-1)];
}

/** What to show first: a rule that the lesson is about, else the last call that can be shown. */
export function openingPath(root: Frame, favourites: Wanted[]): Frame[] {
  const shown = callsOf(root).filter((call) => call.runs.length > 0 && call.result !== false);
  const last =
    shown.at(-1) ??
    callsOf(root)
      .filter((call) => call.runs.length > 0)
      .at(-1);
  const favourite = favourites.map((wanted) => findCall(root, wanted)).find(Boolean);
  return favourite ?? (last ? pathInto(root, last) : [root]);
}
