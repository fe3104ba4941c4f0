import { define, halt, host } from './host.js';

// QuickJS counts a call of a built-in function as one step, however long its list is. So these
// functions are wrapped, to count their work too.

/** The functions as they were, for our own code. */
export const { parse, stringify } = JSON;
export const { keys, values: valuesOf } = Object;
export const { slice } = Array.prototype;

/** Each call out of QuickJS is slow, so steps are reported in batches. */
const BATCH = 2000;
let unreported = 0;

/** @type {(steps: number) => void} */
function spend(steps) {
  unreported += steps;
  if (unreported < BATCH) return;
  const mayGoOn = host.spend(unreported);
  unreported = 0;
  if (!mayGoOn) halt();
}

export function resetCost() {
  unreported = 0;
}

/** @type {(list: Iterable<unknown>) => Iterable<unknown>} The compiler wraps each `...list` in this. */
export function spread(list) {
  if (typeof list === 'string' || Array.isArray(list)) spend(list.length / 8);
  else if (list instanceof Set || list instanceof Map) spend(list.size / 2);
  return list;
}

/** @typedef {(this: ArrayLike<unknown>, ...args: unknown[]) => unknown} BuiltIn */

/** @type {(original: BuiltIn, perStep: number) => BuiltIn} */
const byReceiver = (original, perStep) =>
  function (...args) {
    spend((this.length || 0) / perStep);
    return original.apply(this, args);
  };

/** @type {(original: BuiltIn, perStep: number) => BuiltIn} */
const byResult = (original, perStep) =>
  function (...args) {
    const result = original.apply(this, args);
    spend((Object(result).length || 0) / perStep);
    return result;
  };

/** @type {(original: BuiltIn, perStep: number) => BuiltIn} */
const byArgument = (original, perStep) =>
  function (...args) {
    spend((Object(args[0]).length || 0) / perStep);
    return original.apply(this, args);
  };

const TypedArray = Object.getPrototypeOf(Uint8Array);

/**
 * Each row has an owner, what to measure, and how many items or characters take about one step.
 * @type {[object, typeof byResult, number, string][]}
 */
const COSTS = [
  [Array.prototype, byReceiver, 32, 'includes indexOf lastIndexOf reverse'],
  [Array.prototype, byReceiver, 128, 'shift'],
  [Array.prototype, byReceiver, 16, 'unshift splice fill copyWithin'],
  [Array.prototype, byReceiver, 2, 'join sort toSorted'],
  [Array.prototype, byResult, 8, 'concat slice flat toReversed toSpliced with'],
  [TypedArray.prototype, byReceiver, 32, 'includes indexOf fill set slice sort join'],
  [String.prototype, byReceiver, 64, 'includes indexOf lastIndexOf toUpperCase toLowerCase'],
  [String.prototype, byReceiver, 8, 'split replace replaceAll match matchAll search'],
  [String.prototype, byResult, 128, 'slice substring repeat padStart padEnd concat trim'],
  [Array, byResult, 4, 'from'],
  [Object, byResult, 2, 'keys values entries'],
  [JSON, byResult, 8, 'stringify'],
  [JSON, byArgument, 8, 'parse'],
];

for (const [owner, wrap, perStep, names] of COSTS) {
  for (const name of names.split(' ')) {
    define(owner, { [name]: wrap(Reflect.get(owner, name), perStep) });
  }
}
