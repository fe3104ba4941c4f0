import { attempt } from '../core/message.ts';
import type { Arrow, GameEvent, Position } from '../core/step.ts';
import { choiceName, hookName, type Code, type Hook } from './code.ts';
import type { Game } from './game.ts';
import type { FullStep } from './machine/interpreter.ts';
import { arrowsFor, type Use } from './machine/outline.ts';
import { scopeOf } from './rule-book.ts';
import type { Rule } from './rule-calls.ts';
import { trace, type Frame, type Note, type Run } from './tracer.ts';

// A step's code as one tree: the lines of machine.ts call guards and actions, which call rules.
// Rules are pure, so each is simply run again with the tracer on. With X-ray off it runs on
// the view, where there is no secret to show; one that needs a secret is folded shut instead.

export interface Lens {
  game: Game;
  code: Code;
  xray: boolean;
}

export const callsOf = (frame: Frame): Frame[] => frame.runs.flatMap((run) => run.calls);

/** The rules that a guard or an action calls. If a changed one fails, the trace ends there. */
export function traceUse(game: Game, use: Use, at: Position, event: GameEvent): Frame[] {
  return trace(() => attempt(() => game.machine.run(use, at, event)));
}

/** One call of a rule, with no game round it. */
export function traceRule({ game, code }: Lens, name: string, args: unknown[]): Frame {
  const rule = scopeOf(code.listings[name].file, [])[name] as Rule;
  return trace(() => attempt(() => game.ask(rule, args)))[0];
}

function wholeOf({ code }: Lens, name: string, calls: Frame[], verdict?: boolean): Run {
  const { line, text } = code.listings[name];
  const lastLine = line + text.split('\n').length - 1;
  const notes: Note[] =
    verdict === undefined ? [] : [{ kind: 'test', line: lastLine, value: verdict }];
  return { line, lastLine, notes, calls };
}

function frameOf(lens: Lens, use: Use, at: Position, event: GameEvent, verdict?: boolean): Frame {
  const { game, xray } = lens;
  const frame: Frame = { name: `${use.kind}:${use.name}`, args: [], runs: [], result: verdict };
  if (!xray && game.secrets.readBy.includes(use.name)) return frame;
  const seen = xray ? at : { state: at.state, context: game.secrets.view(at.context) };
  const calls = traceUse(game, use, seen, event);
  return { ...frame, runs: [wholeOf(lens, frame.name, calls, verdict)] };
}

function guardRuns(lens: Lens, arrow: Arrow, at: Position, event: GameEvent): Run[] {
  const { game, code } = lens;
  const guard = game.outline.wirings.get(arrow)?.guard;
  if (!guard) return [];
  const verdict = attempt(() => game.machine.run(guard, at, event));
  const line = code.arrowLines[arrow.id].guardLine;
  return [{ line, lastLine: line, notes: [], calls: [frameOf(lens, guard, at, event, verdict)] }];
}

/** What an arrow's guard would do if it were tried now. */
export function traceGuard(lens: Lens, arrow: Arrow, at: Position, event: GameEvent): Frame {
  return { name: choiceName(arrow), args: [], runs: guardRuns(lens, arrow, at, event) };
}

/** A step's actions in order. Those of an `entry` or an `exit` lie inside a frame for its lines. */
function actionFrames(lens: Lens, { from, state, event, actions }: FullStep): Frame[] {
  const frames: Frame[] = [];
  let open: Hook | undefined;
  for (const { use, hook, before } of actions) {
    const at = { state: hook?.on === 'entry' ? state : from, context: before };
    const frame = frameOf(lens, use, at, event);
    if (!hook) frames.push(frame);
    else if (hook === open) frames[frames.length - 1].runs[0].calls.push(frame);
    else {
      const name = hookName(hook);
      frames.push({ name, args: [], runs: [wholeOf(lens, name, [frame])] });
    }
    open = hook;
  }
  return frames;
}

export function traceStep(lens: Lens, step: FullStep): Frame | undefined {
  const calls = actionFrames(lens, step);
  // At the start only entry actions run: the first state's, and perhaps the machine's before them.
  if (!step.taken) return calls.at(-1);
  const { arrow, event } = step.taken;
  const at = { state: step.from, context: step.before };
  const choices = arrowsFor(lens.game.outline, arrow.from, arrow.event).filter(
    ({ from }) => from === arrow.from,
  );
  const tests = choices
    .slice(0, choices.indexOf(arrow) + 1)
    .flatMap((tried) => guardRuns(lens, tried, at, event));
  const { line, lastLine } = lens.code.arrowLines[arrow.id];
  const runs = [...tests, { line, lastLine, notes: [], calls }];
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
