// What traced rules call as they run (see build/instrument.ts). It is also the one place
// where a rule can be replaced by name.

/** A value worth showing beside a line. */
export type Note = { line: number } & (
  | { kind: 'set'; name: string; value: unknown }
  | { kind: 'compare'; left: unknown; operator: string; right: unknown; value: boolean }
  | { kind: 'test' | 'return'; value: unknown }
);

/** One statement, or one test of an `if` or a loop, run once. */
export interface Run {
  line: number;
  lastLine: number;
  notes: Note[];
  calls: Frame[];
  /** Set when this run begins a pass of a loop: the loop's last line. */
  loopEnd?: number;
}

/** One call of a rule. */
export interface Frame {
  name: string;
  args: unknown[];
  runs: Run[];
  result?: unknown;
}

export type Rule = (...args: never[]) => unknown;

/** The run being recorded and the frame it belongs to; null when nothing is traced. */
let recording: { frame: Frame; run: Run; operands: unknown[] } | null = null;
let replacements: Map<string, Rule> | null = null;

function begin(frame: Frame): NonNullable<typeof recording> {
  return { frame, run: { line: 0, lastLine: 0, notes: [], calls: [] }, operands: [] };
}

/** The rules that `work` calls, with all that ran inside them. */
export function trace(work: () => unknown): Frame[] {
  const outer = recording;
  const root = (recording = begin({ name: '', args: [], runs: [] }));
  try {
    work();
  } finally {
    recording = outer;
  }
  return root.run.calls;
}

/** Runs `work` with some rules swapped for others, for their callers too. */
export function withRules<T>(rules: Record<string, Rule>, work: () => T): T {
  const outer = replacements;
  replacements = new Map([...(outer ?? []), ...Object.entries(rules)]);
  try {
    return work();
  } finally {
    replacements = outer;
  }
}

export function call(name: string, args: unknown[], own: () => unknown): unknown {
  const replacement = replacements?.get(name);
  const body = replacement ? (): unknown => replacement(...(args as never[])) : own;
  if (!recording) return body();
  const caller = recording;
  const frame: Frame = { name, args: args.map(keep), runs: [] };
  caller.run.calls.push(frame);
  recording = begin(frame);
  try {
    const result = body();
    frame.result = keep(result);
    return result;
  } finally {
    recording = caller;
  }
}

/** A rule may go on changing an array that it made, so keep it as it is now. */
function keep(value: unknown): unknown {
  return Array.isArray(value) ? [...(value as unknown[])] : value;
}

export function run(line: number, lastLine: number): void {
  if (!recording) return;
  recording.run = { line, lastLine, notes: [], calls: [] };
  recording.frame.runs.push(recording.run);
}

/** Marks the latest run, a loop's head, as the start of a pass. */
export function pass(loopEnd: number): void {
  if (recording) recording.run.loopEnd = loopEnd;
}

export function set(line: number, name: string, value: unknown): void {
  recording?.run.notes.push({ kind: 'set', line, name, value: keep(value) });
}

export function note<T>(kind: 'test' | 'return', line: number, value: T): T {
  recording?.run.notes.push({ kind, line, value: keep(value) });
  return value;
}

export function operand<T>(value: T): T {
  recording?.operands.push(value);
  return value;
}

export function compare(line: number, operator: string, value: boolean): boolean {
  if (recording) {
    const [left, right] = recording.operands.splice(-2);
    recording.run.notes.push({ kind: 'compare', line, left, operator, right, value });
  }
  return value;
}
