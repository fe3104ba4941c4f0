import type { FullStep } from '../machine/stepper.ts';
import { stepsOf, type History } from '../playback.ts';
import type { At } from '../../core/record.ts';

export type StepSize = 'state' | 'move' | 'line';

/** Where the play state stands. Only the move in view is broken into steps. */
export interface Cursor {
  move: number;
  steps: FullStep[];
  step: number;
  /** A stop on the way through the step's code, or null once it has all run. */
  line: number | null;
}

export interface Walk {
  history: History;
  stepSize: StepSize;
  countLines(step: FullStep): number;
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

export function cursorAt(history: History, at?: At): Cursor {
  const { length } = history.record.moves;
  const move = clamp(at?.move ?? length, length);
  const steps = stepsOf(history, move);
  const wanted = at?.move === move ? (at.step ?? Infinity) : Infinity;
  return { move, steps, step: clamp(wanted - 1, steps.length - 1), line: null };
}

export function atMoveEnd({ step, steps }: Cursor): boolean {
  return step === steps.length - 1;
}

export function atEnd(history: History, cursor: Cursor): boolean {
  return cursor.move === history.record.moves.length && atMoveEnd(cursor);
}

/** The cursor as a record's `at`, which is left out at the end. */
export function atOf(history: History, cursor: Cursor): At | undefined {
  if (cursor.line !== null)
    return { move: cursor.move, step: cursor.step + 1, line: cursor.line + 1 };
  if (atEnd(history, cursor)) return undefined;
  return atMoveEnd(cursor) ? { move: cursor.move } : { move: cursor.move, step: cursor.step + 1 };
}

export function isPast(cursor: Cursor, { move, step = Infinity }: At): boolean {
  return cursor.move > move || (cursor.move === move && cursor.step + 1 > step);
}

export function forward({ history, stepSize, countLines }: Walk, cursor: Cursor): Cursor {
  const { move, steps, step, line } = cursor;
  if (line !== null) {
    const more = stepSize === 'line' && line + 1 < countLines(steps[step]);
    return { ...cursor, line: more ? line + 1 : null };
  }
  if (atEnd(history, cursor)) return cursor;
  const next = atMoveEnd(cursor)
    ? cursorAt(history, { move: move + 1, step: 1 })
    : { ...cursor, step: step + 1 };
  if (stepSize === 'move') return { ...next, step: next.steps.length - 1 };
  return stepSize === 'line' ? { ...next, line: 0 } : next;
}

export function back({ history, stepSize, countLines }: Walk, cursor: Cursor): Cursor {
  const { move, steps, step, line } = cursor;
  if (move === 0) return cursor;
  if (stepSize === 'line' && line !== 0)
    return { ...cursor, line: (line ?? countLines(steps[step])) - 1 };
  if (stepSize === 'move' || step === 0) return cursorAt(history, { move: move - 1 });
  return { ...cursor, step: step - 1, line: null };
}
