import { parse, stringify } from './cost.js';
import { define, halt, host, refusal } from './host.js';

// Makes QuickJS's built-in functions act as a browser's do, and removes those that would give
// another result on another day.

for (const name of ['Date', 'Promise', 'WeakRef', 'FinalizationRegistry']) {
  Reflect.deleteProperty(globalThis, name);
}

/** The call that is rolling, and how often it has. */
const chance = { stream: '', rolls: 0, total: 0 };

/** @type {(stream: string) => void} An empty `stream` is the game's own generator. */
export function useChance(stream) {
  chance.stream = stream;
  chance.rolls = 0;
}

/** @type {() => number} How often any call has rolled. */
export const totalRolls = () => chance.total;

/** @type {() => number} */
export function randomFraction() {
  chance.total++;
  return host.random(chance.stream, chance.rolls++) ?? halt();
}

/** @type {(value: unknown, copies: Map<unknown, unknown>) => unknown} */
function clone(value, copies) {
  if (typeof value === 'function' || typeof value === 'symbol')
    throw new TypeError(`structuredClone cannot copy a ${typeof value}`);
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (ArrayBuffer.isView(value)) return Reflect.construct(value.constructor, [value]);
  if (value instanceof Map) {
    const map = new Map();
    copies.set(value, map);
    for (const [key, item] of value) map.set(clone(key, copies), clone(item, copies));
    return map;
  }
  if (value instanceof Set) {
    const set = new Set();
    copies.set(value, set);
    for (const item of value) set.add(clone(item, copies));
    return set;
  }
  const copy = Array.isArray(value) ? Array(value.length) : {};
  copies.set(value, copy);
  for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item, copies));
  return copy;
}

define(globalThis, { structuredClone: (/** @type {unknown} */ value) => clone(value, new Map()) });

/** @type {(method: string) => (this: unknown, ...args: unknown[]) => unknown} */
const inLocale = (method) =>
  function (...args) {
    return parse(host.inLocale(stringify([method, String(this), ...args])));
  };

define(String.prototype, { localeCompare: inLocale('localeCompare') });
define(Number.prototype, { toLocaleString: inLocale('toLocaleString') });

// QuickJS sorts by `(a, b) => a > b`, and Chrome and Node leave the list as it is.
for (const name of ['sort', 'toSorted']) {
  const original = Reflect.get(Array.prototype, name);
  define(Array.prototype, {
    /** @type {(compare?: (a: unknown, b: unknown) => unknown) => unknown} */
    [name](compare) {
      if (typeof compare !== 'function') return original.call(this, compare);
      return original.call(this, (/** @type {unknown} */ a, /** @type {unknown} */ b) => {
        const order = compare(a, b);
        if (typeof order === 'boolean') throw refusal('sandbox.sortOrder');
        return order;
      });
    },
  });
}

// The built-in one takes more of the stack, and a flood fill calls it at every level.
define(Array.prototype, {
  /** @type {(this: unknown[], visit: import('./types.d.ts').StudentFunction, self?: unknown) => void} */
  forEach(visit, self) {
    if (typeof visit !== 'function') throw new TypeError('not a function');
    const bound = self === undefined ? visit : visit.bind(self);
    for (let index = 0, { length } = this; index < length; index++) {
      if (index in this) bound(this[index], index, this);
    }
  },
});
