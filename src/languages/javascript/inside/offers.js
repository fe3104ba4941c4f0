// The moves that a table offers, read from the parts as the kit made them. This is the quick twin of
// game-file/table/read-table.ts and inputs.ts, and checks nothing.

/** @typedef {import('./types.d.ts').KitPart} KitPart */
/** @typedef {import('./picker.js').Picker} Picker */
/** @typedef {{ type: string, values: unknown[], isTyped?: true }} Offer One event, and its values. */

const MAX_LISTED_NUMBERS = 2000;
/** How many values random play tries at a time, and how many a player is given to choose from. */
const TRIES = { sample: 24, numbers: 400, selections: 20_000 };

/** @type {number[][]} */
const ranges = [];
/** @type {(count: number) => number[]} */
const placesUpTo = (count) => (ranges[count] ??= [...Array(count).keys()]);

/** @type {(list: unknown) => number} */
const sizeOf = (list) => (Array.isArray(list) ? list.length : 1);

/** @type {(cell: unknown) => boolean} */
function holdsThing(cell) {
  if (Array.isArray(cell)) return cell.some(holdsThing);
  if (typeof cell !== 'object' || cell === null)
    return cell !== null && cell !== undefined && cell !== '' && cell !== ' ' && cell !== false;
  const { part, player, letter, things, list } = /** @type {KitPart} */ (cell);
  if (part === 'disc') return Boolean(player);
  if (part === 'piece') return Boolean(letter) && letter !== '-';
  return part === 'tile' ? holdsThing(things) : sizeOf(list) > 0;
}

/** @type {(cells: unknown[], to?: (number[] | null)[]) => string[]} */
function stepsOn(cells, to) {
  const steps = [];
  for (let from = 0; from < cells.length; from++) {
    if (!holdsThing(cells[from])) continue;
    for (const cell of to ? (to[from] ?? []) : placesUpTo(cells.length)) {
      if (cell !== from && cell >= 0 && cell < cells.length) steps.push(`${from}-${cell}`);
    }
  }
  return steps;
}

/** @type {(size: number, least: number, most: number) => number[][]} The smallest first. */
function allSelections(size, least, most) {
  /** @type {number[][]} */
  const found = [];
  let level = [/** @type {number[]} */ ([])];
  for (let count = 1; count <= most && found.length < TRIES.selections; count++) {
    const longer = [];
    // Enough places must be left for the smallest selection.
    const end = size - Math.max(least - count, 0);
    for (const places of level) {
      for (let next = (places[count - 2] ?? -1) + 1; next < end; next++) {
        if (longer.length + found.length < TRIES.selections) longer.push(places.concat(next));
      }
    }
    level = longer;
    if (count >= least) for (const places of level) found.push(places);
  }
  return found;
}

/** @type {(size: number, count: number, picker: Picker) => number[]} */
function pickSelection(size, count, picker) {
  // Hands are often sorted, so half of these are runs of neighbours.
  if (count === 1 || picker.below(2) === 0) {
    const first = picker.below(size - count + 1);
    return placesUpTo(size).slice(first, first + count);
  }
  const places = [];
  for (let place = 0; places.length < count; place++) {
    if (picker.below(size - place) < count - places.length) places.push(place);
  }
  return places;
}

export class Offers {
  /** @type {Offer[]} */
  list = [];
  count = 0;
  /** Some values were left out, or could be typed. */
  hasInput = false;

  /**
   * @param {unknown} table What `show` returned.
   * @param {Picker} picker
   * @param {boolean} isThorough It lists every selection, and not only a few.
   */
  constructor(table, picker, isThorough) {
    this.picker = picker;
    this.isThorough = isThorough;
    if (!Array.isArray(table)) throw new Error('That is no table.');
    this.#read(table);
  }

  /** @type {(type: string, values: unknown[], isTyped?: true) => void} */
  add(type, values, isTyped) {
    this.list.push({ type, values, isTyped });
    this.count += values.length;
  }

  /** @type {(index: number) => import('../../simulation.ts').MoveEvent} */
  at(index) {
    let offer = 0;
    while (index >= this.list[offer].values.length) index -= this.list[offer++].values.length;
    const { type, values, isTyped } = this.list[offer];
    return { type, value: values[index], isTyped };
  }

  /** @type {(parts: unknown[]) => void} */
  #read(parts) {
    for (const each of parts) {
      if (Array.isArray(each)) this.#read(each);
      else if (each) this.#readPart(/** @type {KitPart} */ (each));
    }
  }

  /** @type {(part: KitPart) => void} */
  #readPart(part) {
    const { event } = part;
    if (part.part === 'row') this.#read(part.parts);
    else if (part.part === 'grid') this.#readGrid(part);
    else if (!event) return;
    else if (part.part === 'button') this.add(event, [part.value]);
    else if (part.part === 'number') this.#readNumber(part);
    else if (part.part === 'field') this.#readField(part);
    else if (part.choose) this.#readHand(event, sizeOf(part.list), part.choose);
    else this.add(event, placesUpTo(sizeOf(part.list)));
  }

  /** @type {(part: KitPart) => void} */
  #readGrid({ cells, columns, moves }) {
    const { press, pressColumn, secondPress, move, to } = moves ?? {};
    if (pressColumn) this.add(pressColumn, placesUpTo(Math.min(columns, cells.length)));
    else if (press) this.add(press, placesUpTo(cells.length));
    if (secondPress) this.add(secondPress, placesUpTo(cells.length));
    if (move) this.add(move, stepsOn(cells, to));
  }

  /** @type {(part: KitPart) => void} */
  #readNumber({ event, least, most }) {
    const count = Math.max(most - least + 1, 0);
    const isListed = count <= MAX_LISTED_NUMBERS;
    const tries = this.isThorough ? TRIES.numbers : TRIES.sample;
    const values = isListed
      ? placesUpTo(count).map((place) => least + place)
      : placesUpTo(tries).map(() => least + this.picker.below(count));
    this.hasInput ||= !isListed;
    this.add(event, values);
  }

  /** @type {(part: KitPart) => void} */
  #readField({ event, examples }) {
    const all = examples ?? [];
    const some =
      this.isThorough || all.length <= TRIES.sample
        ? all
        : placesUpTo(TRIES.sample).map(() => all[this.picker.below(all.length)]);
    this.hasInput = true;
    this.add(
      event,
      some.map((example) => String(example).trim()),
      true,
    );
  }

  /** @type {(event: string, size: number, choose: { least?: number, most?: number }) => void} */
  #readHand(event, size, { least = 1, most: wanted = size }) {
    const most = Math.min(wanted, size);
    this.hasInput = true;
    if (least > most) return;
    if (this.isThorough) return this.add(event, allSelections(size, least, most));
    const selections = new Map();
    for (let tries = 0; tries < TRIES.sample; tries++) {
      const places = pickSelection(size, least + this.picker.below(most - least + 1), this.picker);
      selections.set(`${places}`, places);
    }
    this.add(event, [...selections.values()]);
  }
}
