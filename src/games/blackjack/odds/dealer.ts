import type { Options } from '../rules/types.ts';
import { countOf, EMPTY_HAND, isSoft, totalOf, type Hand, type Shoe } from './shoe.ts';

/** A slot is a card and how many of it were drawn before, as `card * COPIES + before`. */
const COPIES = 20;

export function dealerDraws(hand: Hand, { dealerStands, soft17, maxCards }: Options): boolean {
  const total = totalOf(hand);
  if (countOf(hand) === maxCards) return false;
  return total < dealerStands || (total === 17 && soft17 === 'hit' && isSoft(hand));
}

export function isNatural(hand: Hand, { natural, opening }: Options): boolean {
  return natural !== 'none' && countOf(hand) === opening && totalOf(hand) === 21;
}

/** A set of cards that the dealer can draw: one more card, in `slot`, on top of the set at `parent`. */
interface Draws {
  hand: Hand;
  key: number;
  drawn: number[];
  parent: number;
  slot: number;
  /** In how many orders the rules let these cards come. */
  orders: number;
}

/** Every set that the dealer draws on, and every set that stands without a bust or a natural. */
function listDraws(options: Options, shoe: Shoe, up: number): { open: Draws[]; standing: Draws[] } {
  const hand = up ? shoe.add(EMPTY_HAND, up) : EMPTY_HAND;
  const open: Draws[] = [
    { hand, key: 0, drawn: Array<number>(14).fill(0), parent: 0, slot: 0, orders: 1 },
  ];
  const standing: Draws[] = [];
  const met = new Map<number, Draws>();
  // Smaller sets come first, so each has all its orders counted before it is drawn on.
  for (let parent = 0; parent < open.length; parent++) {
    const from = open[parent];
    for (let card = 1; card <= shoe.top; card++) {
      const hand = shoe.add(from.hand, card);
      if (totalOf(hand) > 21 || isNatural(hand, options)) continue;
      const key = from.key + shoe.keyOf(card);
      const known = met.get(key);
      if (known) {
        known.orders += from.orders;
        continue;
      }
      const draws = dealerDraws(hand, options);
      const drawn = draws ? from.drawn.with(card, from.drawn[card] + 1) : from.drawn;
      const next = {
        hand,
        key,
        drawn,
        parent,
        slot: card * COPIES + from.drawn[card],
        orders: from.orders,
      };
      met.set(key, next);
      (draws ? open : standing).push(next);
    }
  }
  return { open, standing };
}

// Scratch space. Over constant arrays, and with masked indexes, the engine leaves out its bounds checks.
const weights = new Float64Array(1 << 11);
const left = new Float64Array(1 << 9);

/** Sets packed for speed. A link has 11 bits of parent and 9 of slot. */
interface Packed {
  links: Int32Array;
  orders: Float64Array;
}

function pack(sets: Draws[]): Packed {
  return {
    links: new Int32Array(sets.map(({ parent, slot }) => parent | (slot << 11))),
    orders: new Float64Array(sets.map(({ orders }) => orders)),
  };
}

const weightOf = (link: number): number => weights[link & 2047] * left[(link >> 11) & 511];

/**
 * A set's weight is its chance in one order, already divided by the cards left for the next draw.
 * `ends` tells where the sets of each size end.
 */
function weigh(links: Int32Array, ends: number[], { top, size, wear, left: counts }: Shoe): void {
  for (let card = 1; card <= top; card++) {
    for (let before = 0; before * card < COPIES; before++)
      left[(card * COPIES + before) & 511] = counts[card] - before * wear;
  }
  weights[0] = 1 / size;
  for (let drawn = 1, set = 1; drawn < ends.length; drawn++) {
    const share = 1 / Math.max(size - drawn * wear, 1);
    for (const end = ends[drawn]; set < end; set++)
      weights[set & 2047] = weightOf(links[set]) * share;
  }
}

/** Two sums side by side, so that neither waits for the other. */
function addUp({ links, orders }: Packed): number {
  const count = links.length;
  let even = count & 1 ? weightOf(links[0]) * orders[0] : 0;
  let odd = 0;
  for (let set = count & 1; set < count; set += 2) {
    even += weightOf(links[set]) * orders[set];
    odd += weightOf(links[set + 1]) * orders[set + 1];
  }
  return even + odd;
}

/**
 * The dealer's chances, for one face-up card (0 for none) and whatever the shoe holds.
 * Every order of one set of cards is equally likely, so the sets are listed once, and
 * each shoe then costs one pass of multiplications over that list.
 */
export class Dealer {
  /** The totals on which the dealer can stand, highest first. */
  readonly totals: number[];
  readonly mostDraws: number;
  readonly #shoe: Shoe;
  readonly #open: Int32Array;
  readonly #ends: number[] = [];
  readonly #standing: Packed[];
  readonly #known = new Map<number, number[]>();

  constructor(options: Options, shoe: Shoe, up: number) {
    const { open, standing } = listDraws(options, shoe, up);
    this.totals = [...new Set(standing.map(({ hand }) => totalOf(hand)))].sort((a, b) => b - a);
    open.forEach(({ hand }, set) => (this.#ends[countOf(hand) - countOf(open[0].hand)] = set + 1));
    this.mostDraws = this.#ends.length;
    this.#shoe = shoe;
    this.#open = pack(open).links;
    this.#standing = this.totals.map((total) =>
      pack(standing.filter(({ hand }) => totalOf(hand) === total)),
    );
  }

  /** The chance of each of `totals`, at least down to `lowest`. What all of them leave over is a bust or a natural. */
  chances(lowest = 0): number[] {
    const { totals } = this;
    const key = this.#shoe.wear * this.#shoe.key;
    let chances = this.#known.get(key);
    if (!chances) this.#known.set(key, (chances = []));
    const known = chances.length;
    for (let index = known; index < totals.length && totals[index] >= lowest; index++) {
      if (index === known) weigh(this.#open, this.#ends, this.#shoe);
      chances.push(addUp(this.#standing[index]));
    }
    return chances;
  }
}
