import { stringify } from './cost.js';
import { host } from './host.js';
import { snapshot } from './snapshot.js';

// What traced code calls as it runs (compile/instrument.ts). The other end is sandbox/trace-recorder.ts.

let isTracing = false;
/** @type {string | undefined} A function whose frame the caller has already begun. */
let framedName;

/** After so many events of a strategy, the calls that it makes are left out. */
const EVENTS_BEFORE_FOLDING = 800;
const FOLDED = 'folded';
let eventsUntilFolding = Infinity;

/** @type {(folds: boolean) => void} Else the first move that a search weighs would fill the trace. */
export function foldLongCalls(folds) {
  eventsUntilFolding = folds ? EVENTS_BEFORE_FOLDING : Infinity;
}

/**
 * Does some work with tracing on or off. One call may lie inside another, by way of our own rules.
 * @template Result
 * @param {boolean} isOn
 * @param {() => Result} work
 * @param {string} [framed]
 * @returns {Result}
 */
export function withTracing(isOn, work, framed) {
  const wasTracing = isTracing;
  isTracing = isOn;
  framedName = framed;
  try {
    return work();
  } finally {
    isTracing = wasTracing;
  }
}

/** @type {(kind: string, ...details: unknown[]) => boolean} */
function send(kind, ...details) {
  const wasTracing = isTracing;
  // A snapshot may run a student's getter, which must not be traced.
  isTracing = false;
  eventsUntilFolding--;
  const event = stringify([kind, ...details.map((detail) => snapshot(detail))]);
  isTracing = host.trace(event) && wasTracing;
  return isTracing;
}

/** @type {(kind: string) => (...details: unknown[]) => unknown} Each returns its last argument. */
const reporter =
  (kind) =>
  (...details) => {
    if (isTracing) send(kind, ...details);
    return details[details.length - 1];
  };

export const trace = {
  run: reporter('run'),
  pass: reporter('pass'),
  set: reporter('set'),
  give: reporter('give'),
  test: reporter('test'),
  operand: reporter('operand'),
  compare: reporter('compare'),
  /** @type {(name: string, args: IArguments) => boolean | string} True if the call is recorded. */
  enter(name, args) {
    if (!isTracing) return false;
    if (eventsUntilFolding < 0) {
      isTracing = false;
      return FOLDED;
    }
    if (name !== framedName) return send('enter', name, [...args]);
    framedName = undefined;
    return false;
  },
  /** @type {(isRecorded: boolean | string, result: unknown) => void} A result is sent even once the trace is full. */
  leave(isRecorded, result) {
    if (isRecorded === FOLDED) isTracing = true;
    else if (isRecorded) send('leave', result);
  },
};
