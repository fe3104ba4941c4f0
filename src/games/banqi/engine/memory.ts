// The transposition table: what the search has already learnt, by a position's hash.

export const BOUND = { exact: 1, lower: 2, upper: 3 };

const ENTRIES = 1 << 19;
/** Two words an entry: the hash's other half, then its score and move. Its depth and bound are in `marks`. */
const words = new Int32Array(2 * ENTRIES);
const marks = new Uint8Array(ENTRIES);

export function forget(): void {
  marks.fill(0);
}

/** The entry of a position, or -1. */
export function find(key: number, lock: number): number {
  const entry = key & (ENTRIES - 1);
  return marks[entry] !== 0 && words[2 * entry] === lock ? entry : -1;
}

export const scoreAt = (entry: number): number => words[2 * entry + 1] >> 16;
/** -1 if no move stood out. */
export const moveAt = (entry: number): number => (words[2 * entry + 1] & 0xffff) - 1;
export const depthAt = (entry: number): number => marks[entry] >> 2;
export const boundAt = (entry: number): number => marks[entry] & 3;

export function remember(
  key: number,
  lock: number,
  depth: number,
  bound: number,
  score: number,
  move: number,
): void {
  const entry = key & (ENTRIES - 1);
  words[2 * entry] = lock;
  words[2 * entry + 1] = (score << 16) | (move + 1);
  marks[entry] = (depth << 2) | bound;
}
