import { refusal } from './host.js';
import { describe } from './snapshot.js';
import { lookAhead } from './strategy.js';

// What a game's file may call without making it. Parts are only put together here, and are
// checked outside (game-file/table/read-table.ts).

/** @type {(name: string, given: unknown) => Error} */
const misuse = (name, given) => refusal('file.badCall', { name, given: describe(given) });

let partCount = 0;
/** @type {number | undefined} */
let wantedPart;

/** @type {(wanted?: number) => void} Making the `wanted` part throws, so that its line is known. */
export function countParts(wanted) {
  partCount = 0;
  wantedPart = wanted;
}

function nextPartNumber() {
  partCount++;
  if (partCount === wantedPart) throw new Error('This is the part.');
  return partCount;
}

/** @type {(n: number) => number} */
function random(n) {
  if (!Number.isInteger(n) || n < 1 || n > 2 ** 32) throw misuse('random', n);
  return Math.floor(Math.random() * n);
}

/** @type {(list: unknown[]) => unknown[]} */
function shuffle(list) {
  if (!Array.isArray(list)) throw misuse('shuffle', list);
  for (let last = list.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [list[last], list[pick]] = [list[pick], list[last]];
  }
  return list;
}

/** @type {(value: unknown) => number[]} */
function fromTo(value) {
  if (!/^\d+-\d+$/.test(String(value))) throw misuse('fromTo', value);
  return String(value).split('-').map(Number);
}

/** @type {(name: string, value: unknown) => unknown} JSON would turn NaN into null. */
function requireFinite(name, value) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw misuse(name, value);
  return value;
}

/** @type {(given: unknown, columns: unknown, moves?: { to?: (from: number) => unknown }) => object} */
function grid(given, columns, moves) {
  const cells = Array.isArray(given) && Array.isArray(given[0]) ? given.flat() : given;
  const { to } = moves ?? {};
  const reach =
    Array.isArray(cells) && typeof to === 'function' ? cells.map((_, from) => to(from)) : to;
  return {
    part: 'grid',
    cells,
    columns,
    moves: to ? { ...moves, to: reach } : moves,
    id: nextPartNumber(),
  };
}

/** @type {(given: unknown) => unknown} `list.map(tile)` hands a function more than was meant. */
const objectOrNone = (given) =>
  typeof given === 'object' && !Array.isArray(given) ? given : undefined;

/** @type {(given: unknown) => boolean} A button with no value has its options third. */
const hasKey = (given) => 'key' in Object(objectOrNone(given));

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

/** @type {Record<string, (...given: unknown[]) => object>} */
const parts = {
  text: (words) => ({ part: 'text', words: requireFinite('text', words), id: nextPartNumber() }),
  button: (label, event, value, options) => ({
    part: 'button',
    label,
    event,
    value: hasKey(value) ? undefined : requireFinite('button', value),
    options: hasKey(value) ? value : objectOrNone(options),
    id: nextPartNumber(),
  }),
  cards: (list, event, choose) => ({
    part: 'cards',
    list,
    event,
    choose: objectOrNone(choose),
    id: nextPartNumber(),
  }),
  dice: (list, event) => ({ part: 'dice', list, event, id: nextPartNumber() }),
  disc: (player) => ({ part: 'disc', player, id: nextPartNumber() }),
  piece: (letter) => ({ part: 'piece', letter, id: nextPartNumber() }),
  score: (label, value) => ({
    part: 'score',
    label,
    value: requireFinite('score', value),
    id: nextPartNumber(),
  }),
  number: (label, event, least, most) => ({
    part: 'number',
    label,
    event,
    least,
    most,
    id: nextPartNumber(),
  }),
  field: (label, event, examples) => ({
    part: 'field',
    label,
    event,
    examples,
    id: nextPartNumber(),
  }),
  row: (...parts) => ({ part: 'row', parts, id: nextPartNumber() }),
  tile: (things, look) => ({
    part: 'tile',
    things,
    look: objectOrNone(look),
    id: nextPartNumber(),
  }),
  picture: (name) => ({ part: 'picture', name, id: nextPartNumber() }),
  seats: (hands, player, notes) => ({
    part: 'seats',
    counts: Array.isArray(hands)
      ? hands.map((hand) => (Array.isArray(hand) ? hand.length : hand))
      : hands,
    player,
    notes,
    id: nextPartNumber(),
  }),
  background: (colour) => ({ part: 'background', colour, id: nextPartNumber() }),
  sound: (name) => ({ part: 'sound', name, id: nextPartNumber() }),
};

let sharesTokens = false;

/** @type {(shares: boolean) => void} A simulation makes each kind of token once, for every cell that has it. */
export function shareTokens(shares) {
  sharesTokens = shares;
}

/** @type {(make: (given: unknown) => object) => (given: unknown) => object} */
function shared(make) {
  /** @type {Map<unknown, object>} */
  const made = new Map();
  return (given) => {
    if (!sharesTokens) return make(given);
    const known = made.get(given);
    if (known) return known;
    const token = Object.freeze(make(given));
    if (typeof given !== 'object') made.set(given, token);
    return token;
  };
}

export const kit = {
  ...parts,
  disc: shared(parts.disc),
  piece: shared(parts.piece),
  picture: shared(parts.picture),
  lookAhead,
  grid,
  fromTo,
  random,
  shuffle,
  newDeck: () => [...'SHDC'].flatMap((suit) => RANKS.map((rank) => rank + suit)),
};
