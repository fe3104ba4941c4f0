import { unlessRefused } from '../core/message.ts';
import type { Arrow, GameEvent, Position } from '../core/step.ts';
import { choiceName, hookName, type Code, type Hook } from './code.ts';
import type { Game } from './game.ts';
import type { FullStep } from './machine/stepper.ts';
import { arrowsFor, type Handler } from './machine/outline.ts';
import type { History } from './playback.ts';
import { scopeOf } from './rule-registry.ts';
import type { Rule } from './rule-calls.ts';
import { trace, type Frame, type Note, type Run } from './tracer.ts';

// A step's code as one tree: the machine's lines call guards and actions, which call rules.
// Rules are pure, so each is simply run again with the tracer on. With X-ray off it runs on
// the view, where there is no secret to show; one that needs a secret is folded shut instead.

export interface TraceContext {
  game: Game;
  code: Code;
  xray: boolean;
  history?: History;
}

export const callsOf = (frame: Frame): Frame[] => frame.runs.flatMap((run) => run.calls);

/** The rules that a guard or an action calls. If a changed one fails, the trace ends there. */
export function traceHandler(
  game: Game,
  handler: Handler,
  at: Position,
  event: GameEvent,
): Frame[] {
  return trace(() => unlessRefused(() => game.stepper.runHandler(handler, at, event)));
}

/** One call of a rule, with no game round it. */
export function traceRule({ game, code }: TraceContext, name: string, args: unknown[]): Frame {
  const rule = scopeOf(code.listings[name].file, [])[name] as Rule;
  return trace(() => unlessRefused(() => game.ask(rule, args)))[0];
}

function wholeOf({ code }: TraceContext, name: string, calls: Frame[], verdict?: boolean): Run {
  const { line, text } = code.listings[name];
  const lastLine = line + text.split('\n').length - 1;
  const notes: Note[] =
    verdict === undefined ? [] : [{ kind: 'test', line: lastLine, value: verdict }];
  return { line, lastLine, notes, calls };
}

function frameOf(
  traceContext: TraceContext,
  handler: Handler,
  at: Position,
  event: GameEvent,
  verdict?: boolean,
): Frame {
  const { game, xray } = traceContext;
  const frame: Frame = {
    name: `${handler.kind}:${handler.name}`,
    args: [],
    runs: [],
    result: verdict,
  };
  if (!xray && game.secrets.readBy.includes(handler.name)) return frame;
  const seen = xray ? at : { state: at.state, context: game.secrets.view(at.context) };
  const calls = traceHandler(game, handler, seen, event);
  return { ...frame, runs: [wholeOf(traceContext, frame.name, calls, verdict)] };
}

function guardRuns(
  traceContext: TraceContext,
  arrow: Arrow,
  at: Position,
  event: GameEvent,
): Run[] {
  const { game, code } = traceContext;
  const guard = game.outline.wirings.get(arrow)?.guard;
  if (!guard) return [];
  const verdict = unlessRefused(() => game.stepper.runHandler(guard, at, event));
  const line = code.arrowLines[arrow.id].guardLine;
  return [
    { line, lastLine: line, notes: [], calls: [frameOf(traceContext, guard, at, event, verdict)] },
  ];
}

/** What an arrow's guard would do if it were tried now. */
export function traceGuard(
  traceContext: TraceContext,
  arrow: Arrow,
  at: Position,
  event: GameEvent,
): Frame {
  return { name: choiceName(arrow), args: [], runs: guardRuns(traceContext, arrow, at, event) };
}

/** A step's actions in order. Those of an `entry` or an `exit` lie inside a frame for its lines. */
function actionFrames(
  traceContext: TraceContext,
  { from, state, event, actions }: FullStep,
): Frame[] {
  const frames: Frame[] = [];
  let open: Hook | undefined;
  for (const { handler, hook, before } of actions) {
    const at = { state: hook?.on === 'entry' ? state : from, context: before };
    const frame = frameOf(traceContext, handler, at, event);
    if (!hook) frames.push(frame);
    else if (hook === open) frames[frames.length - 1].runs[0].calls.push(frame);
    else {
      const name = hookName(hook);
      frames.push({ name, args: [], runs: [wholeOf(traceContext, name, [frame])] });
    }
    open = hook;
  }
  return frames;
}

export function traceStep(traceContext: TraceContext, step: FullStep): Frame | undefined {
  const calls = actionFrames(traceContext, step);
  // At the start only entry actions run: the first state's, and perhaps the machine's before them.
  if (!step.taken) return calls.at(-1);
  const { arrow, event } = step.taken;
  const at = { state: step.from, context: step.before };
  const choices = arrowsFor(traceContext.game.outline, arrow.from, arrow.event).filter(
    ({ from }) => from === arrow.from,
  );
  const tests = choices
    .slice(0, choices.indexOf(arrow) + 1)
    .flatMap((tried) => guardRuns(traceContext, tried, at, event));
  const { line, lastLine } = traceContext.code.arrowLines[arrow.id];
  const chosen = traceContext.game.traceChoice?.(traceContext, step) ?? [];
  const runs = [...chosen, ...tests, { line, lastLine, notes: [], calls }];
  return { name: choiceName(arrow), args: [], runs };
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
