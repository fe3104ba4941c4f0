import {
  currentStudent,
  fieldsOf,
  listKeys,
  readItem,
  writeItem,
} from '../site/browser/storage.ts';

const VERSION = 1;

/** What a student has done on one lesson or exercise. */
export interface Work {
  /** The first prediction, which later tries never replace. */
  prediction?: string;
  /** A task's record, or an exercise's code. */
  answer?: string;
  /** Only for showing progress: marking judges the answer again. */
  passed?: boolean;
  /** When it last changed, in milliseconds since 1970. */
  time?: number;
}

const prefixOf = (student: string): string => `work:${encodeURIComponent(student)}:`;

export function readWork(stored: unknown): Work {
  const { prediction, answer, passed, time } = fieldsOf(stored);
  return {
    ...(typeof prediction === 'string' && { prediction }),
    ...(typeof answer === 'string' && { answer }),
    ...(passed === true && { passed }),
    ...(typeof time === 'number' && { time }),
  };
}

export function loadWork(id: string, student = currentStudent()): Work {
  return readWork(readItem(prefixOf(student) + id));
}

export function loadAllWork(student = currentStudent()): Record<string, Work> {
  const prefix = prefixOf(student);
  return Object.fromEntries(
    listKeys(prefix).map((key) => [key.slice(prefix.length), readWork(readItem(key))]),
  );
}

/** The earlier prediction stays; a passing answer beats a failing one, and then the later wins. */
export function mergeWork(one: Work, other: Work): Work {
  const [earlier, later] = (one.time ?? 0) <= (other.time ?? 0) ? [one, other] : [other, one];
  const keepEarlier = later.answer === undefined || (earlier.passed && !later.passed);
  const { answer, passed } = keepEarlier ? earlier : later;
  return readWork({
    prediction: earlier.prediction ?? later.prediction,
    answer,
    passed,
    time: later.time,
  });
}

/** False if it could not be stored. Fields that a later release wrote are kept. */
export function saveWork(id: string, work: Work, student = currentStudent()): boolean {
  const key = prefixOf(student) + id;
  const stored = fieldsOf(readItem(key));
  return writeItem(key, {
    v: VERSION,
    ...stored,
    ...mergeWork(readWork(stored), { time: Date.now(), ...work }),
  });
}

export const removeWork = (id: string, student: string): boolean =>
  writeItem(prefixOf(student) + id, undefined);
