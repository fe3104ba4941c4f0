import { keys, slice, valuesOf } from './cost.js';

// Most games hold only lists, objects, texts and numbers. Those can be checked and copied far more
// quickly than save.js writes them out.

const MAX_DEPTH = 30;
const MAX_OBJECTS = 2000;
const { getPrototypeOf } = Object;

let objectsLeft = 0;

/** @type {(value: unknown, depth: number) => boolean} */
function isPlainValue(value, depth) {
  if (typeof value === 'number') return value - value === 0;
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return true;
  if (typeof value !== 'object' || depth > MAX_DEPTH || objectsLeft-- === 0) return false;
  const prototype = getPrototypeOf(value);
  if (prototype !== Array.prototype && prototype !== Object.prototype) return false;
  const items = Array.isArray(value) ? value : valuesOf(value);
  for (let at = 0, { length } = items; at < length; at++) {
    const item = items[at];
    // This loop must be quick, so a number makes no call.
    if (typeof item === 'number' ? item - item !== 0 : !isPlainValue(item, depth + 1)) return false;
  }
  return true;
}

/** @type {(game: object) => boolean} If so, `game` can surely be saved. */
export function isPlain(game) {
  objectsLeft = MAX_OBJECTS;
  return isPlainValue(game, 0);
}

/** @type {(game: object, constants: Map<unknown, number>) => object | undefined} Undefined if it is not plain. */
export function plainCopy(game, constants) {
  /** @type {Map<object, object>} */
  const copies = new Map();
  let isAllPlain = true;

  /** @type {(object: object, depth: number) => object} */
  function copy(object, depth) {
    const known = constants.has(object) ? object : copies.get(object);
    if (known) return known;
    const isList = Array.isArray(object);
    const names = keys(object);
    isAllPlain &&=
      depth <= MAX_DEPTH &&
      getPrototypeOf(object) === (isList ? Array.prototype : Object.prototype) &&
      (!isList || names.length === object.length);
    if (!isAllPlain) return object;
    const made = isList ? slice.call(object) : { ...object };
    const fields = /** @type {Record<string | number, unknown>} */ (made);
    copies.set(object, made);
    for (let at = 0; at < names.length; at++) {
      const key = isList ? at : names[at];
      const value = fields[key];
      if (typeof value === 'object' && value !== null) fields[key] = copy(value, depth + 1);
    }
    return made;
  }

  const made = copy(game, 0);
  return isAllPlain ? made : undefined;
}
