// What traced rules call as they run (see sandbox/instrument.ts). It is also the one place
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

/** A changed rule can send one of our own loops round for ever, so their passes are counted. */
const MOST_PASSES = 20_000;
let passes = 0;
let depth = 0;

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

function under<T>(rules: typeof replacements, work: () => T): T {
  const outer = replacements;
  replacements = rules;
  try {
    return work();
  } finally {
    replacements = outer;
  }
}

/** Runs `work` with these rules swapped for others, for their callers too, and no more. */
export const withRules = <T>(rules: Record<string, Rule>, work: () => T): T =>
  under(new Map(Object.entries(rules)), work);

export const withOwnRules = <T>(work: () => T): T => under(null, work);

/** Swaps rules for the whole page, until it is told otherwise. */
export function setRules(rules: Record<string, Rule>): void {
  replacements = Object.keys(rules).length > 0 ? new Map(Object.entries(rules)) : null;
}

export const rulesReplaced = (): boolean => replacements !== null;
export const isRecording = (): boolean => recording !== null;

const scopes = new Map<string, Record<string, unknown>>();

/** Each file of rules offers its top-level names, for code that stands in for one of them. */
export function offer(file: string, names: Record<string, unknown>): void {
  scopes.set(file, names);
}

/** The names of all files in one file's folder, its own winning. */
export function scopeOf(file: string): Record<string, unknown> {
  const near = [...scopes].filter(([other]) => other.split('/')[0] === file.split('/')[0]);
  return Object.assign({}, ...near.map(([, names]) => names), scopes.get(file)) as Record<
    string,
    unknown
  >;
}

/** Begins the record of a call. The function that it returns ends it. */
export function enter(name: string, args: unknown[]): (result: unknown) => void {
  const caller = recording;
  const frame: Frame = { name, args: args.map(keep), runs: [] };
  caller?.run.calls.push(frame);
  recording &&= begin(frame);
  return (result) => {
    frame.result = keep(result);
    recording = caller;
  };
}

export function call(name: string, args: unknown[], own: () => unknown): unknown {
  if (!recording && !replacements) return own();
  const replacement = replacements?.get(name);
  const leave = recording && enter(name, args);
  if (depth++ === 0) passes = 0;
  let result;
  try {
    return (result = replacement ? replacement(...(args as never[])) : own());
  } finally {
    depth--;
    leave?.(result);
  }
}

/** A rule may go on changing an array that it made, so keep it as it is now. */
function keep(value: unknown): unknown {
  return Array.isArray(value) ? [...(value as unknown[])] : value;
}

export function run(line: number, lastLine = line): void {
  if (!recording) return;
  recording.run = { line, lastLine, notes: [], calls: [] };
  recording.frame.runs.push(recording.run);
}

/** Marks the latest run, a loop's head, as the start of a pass. */
export function pass(loopEnd: number): void {
  if (depth > 0 && ++passes > MOST_PASSES) throw new Error('Infinite loop in a rule');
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

/** What the game's own rule answers, whatever has replaced it, and leaving no trace. */
export function askOwnRule(file: string, name: string, args: unknown[]): unknown {
  const outer = recording;
  recording = null;
  try {
    return withOwnRules(() => (scopes.get(file)?.[name] as Rule)(...(args as never[])));
  } finally {
    recording = outer;
  }
}
