import * as z from 'zod/mini';
import { message, type Message } from '../../core/message.ts';
import { brief } from '../../sandbox/faults.ts';
import { moveOf } from '../notation.ts';
import { leavesOf, type Cell, type Part, type Table, type Token } from './parts.ts';

// `show` may return anything at all, so nothing reaches a page until it has been read here.

const MOST = { parts: 300, cells: 400, items: 120, letters: 2000, moves: 2000, depth: 6 };

/** `stack` tells where the part was made, if the call was one that notes it. */
export class Nonsense extends Error {
  reason: Message;
  where?: string;

  constructor(reason: Message, where?: unknown) {
    super(reason.code);
    [this.reason, this.where] = [reason, String(where)];
  }
}

const between = (least: number, most: number): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most));
const listOf = <Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));

const words = z.union([z.string().check(z.maxLength(MOST.letters)), z.number(), z.boolean()]);
const event = z.string().check(z.regex(/^[^:：]{1,100}$/));
const value = z.nullish(z.union([z.string().check(z.maxLength(100)), z.number(), z.boolean()]));
const card = z.string().check(z.regex(/^(([2-9AJQK]|10)[SHDC]|\?\?)$/));
const pips = between(0, 999);

const SCHEMAS = {
  text: z.object({ words }),
  button: z.object({ label: words, event, value }),
  cards: z.object({ list: z.union([card, listOf(card, MOST.items)]), event: z.nullish(event) }),
  dice: z.object({ list: z.union([pips, listOf(pips, MOST.items)]), event: z.nullish(event) }),
  disc: z.object({ player: z.nullish(z.union([between(0, 6), z.literal('')])) }),
  piece: z.object({ letter: z.nullish(z.string().check(z.regex(/^([KGMRNCP]|X|-|)$/i))) }),
  score: z.object({ label: words, value: words }),
  number: z.object({ label: words, event, least: z.int(), most: z.int() }),
  row: z.object({ parts: z.array(z.unknown()) }),
  grid: z.object({
    cells: listOf(z.unknown(), MOST.cells),
    columns: between(1, 20),
    moves: z.nullish(
      z.strictObject({
        press: z.optional(event),
        pressColumn: z.optional(event),
        move: z.optional(event),
        to: z.optional(z.array(z.nullish(z.array(z.int())))),
      }),
    ),
  }),
};

type Kind = keyof typeof SCHEMAS;
type Made = Record<string, unknown> & { part: Kind };

const isMade = (raw: unknown): raw is Made => Object.hasOwn(SCHEMAS, String((raw as Made)?.part));

function misuse({ part, stack }: Made, given: unknown): Nonsense {
  const how = message(`kit.${part}`);
  return new Nonsense(message('file.badCall', { name: part, given: brief(given), how }), stack);
}

function read<Name extends Kind>(name: Name, raw: Made): z.infer<(typeof SCHEMAS)[Name]> {
  const result = SCHEMAS[name].safeParse(raw);
  if (result.success) return result.data as z.infer<(typeof SCHEMAS)[Name]>;
  throw misuse(raw, raw[String(result.error.issues[0].path[0])]);
}

function tokensOf(raw: Made): Token[] | undefined {
  if (raw.part === 'text') return [{ part: 'text', words: String(read('text', raw).words) }];
  if (raw.part === 'cards')
    return [read('cards', raw).list].flat().map((card) => ({ part: 'card', card }));
  if (raw.part === 'dice')
    return [read('dice', raw).list].flat().map((pips) => ({ part: 'die', pips }));
  if (raw.part === 'disc') {
    const { player } = read('disc', raw);
    return player ? [{ part: 'disc', player }] : [];
  }
  if (raw.part !== 'piece') return undefined;
  const { letter } = read('piece', raw);
  return letter && letter !== '-' ? [{ part: 'piece', letter: letter.replace('x', 'X') }] : [];
}

function tokenIn(cell: unknown, grid: Made): Token | undefined {
  if (cell === null || cell === '' || cell === ' ' || cell === false) return undefined;
  if (typeof cell !== 'object') return { part: 'text', words: String(cell).slice(0, 12) };
  const tokens = isMade(cell) && tokensOf(cell);
  if (!tokens) throw misuse(grid, cell);
  return tokens[0];
}

function readGrid(raw: Made): Part {
  const { cells, columns, moves } = read('grid', raw);
  const { press, pressColumn, move, to } = moves ?? {};
  const tokens = cells.map((cell) => tokenIn(cell, raw));

  function stepsFrom(from: number): Cell['steps'] {
    if (!move || !tokens[from]) return [];
    const reach = to ? (to[from] ?? []) : [...cells.keys()];
    const others = new Set(reach.filter((cell) => cell !== from && cell in cells));
    return [...others].map((cell) => [cell, moveOf(move, `${from}-${cell}`)]);
  }
  function pressOf(index: number): string | undefined {
    return pressColumn ? moveOf(pressColumn, index % columns) : press && moveOf(press, index);
  }
  return {
    part: 'grid',
    columns,
    drops: pressColumn !== undefined,
    cells: tokens.map((token, index) => ({ token, move: pressOf(index), steps: stepsFrom(index) })),
  };
}

function readPart(raw: Made, depth: number): Part {
  switch (raw.part) {
    case 'text':
      return { part: 'text', words: String(read('text', raw).words) };
    case 'button': {
      const { label, event, value } = read('button', raw);
      return { part: 'button', label: String(label), move: moveOf(event, value) };
    }
    case 'score': {
      const { label, value } = read('score', raw);
      return { part: 'score', label: String(label), value: String(value) };
    }
    case 'number': {
      const { label, event, least, most } = read('number', raw);
      if (most - least >= MOST.moves) throw misuse(raw, [least, most]);
      return { part: 'number', label: String(label), event, least, most };
    }
    case 'row':
      return { part: 'row', parts: readParts(read('row', raw).parts, depth + 1) };
    case 'grid':
      return readGrid(raw);
    default: {
      const tokens = tokensOf(raw) ?? [];
      const moveAt = (index: number): string | undefined =>
        typeof raw.event === 'string' ? moveOf(raw.event, index) : undefined;
      const items = tokens.map((token, index) => ({ token, move: moveAt(index) }));
      return { part: raw.part === 'cards' ? 'cards' : 'tokens', items };
    }
  }
}

/** Lists inside the list are opened, and `mayHit && button(…)` leaves nothing behind. */
function readParts(list: unknown[], depth: number): Part[] {
  const given = list.flat(MOST.depth).filter((raw) => raw !== null && raw !== false);
  if (depth > MOST.depth || given.length > MOST.parts) throw tooMuch();
  return given.map((raw) => {
    if (isMade(raw)) return readPart(raw, depth);
    throw new Nonsense(message('file.notAPart', { given: brief(raw) }));
  });
}

const tooMuch = (): Nonsense => new Nonsense(message('file.tooMuch', MOST));

function movesOf(part: Part): (string | undefined)[] {
  if (part.part === 'button') return [part.move];
  if (part.part === 'grid')
    return part.cells.flatMap(({ move, steps }) => [move, ...steps.map(([, step]) => step)]);
  if (part.part !== 'number') return 'items' in part ? part.items.map(({ move }) => move) : [];
  const length = Math.max(0, part.most - part.least + 1);
  return Array.from({ length }, (_, index) => moveOf(part.event, part.least + index));
}

const sizeOf = (part: Part): number =>
  part.part === 'grid' ? part.cells.length : 'items' in part ? part.items.length : 1;

/** What `show` returned, as a table. It throws Nonsense. */
export function readTable(shown: unknown): Table {
  if (isMade(shown)) throw new Nonsense(message('file.onePart', { name: shown.part }));
  if (!Array.isArray(shown)) {
    const given = shown === null ? message('file.nothing') : brief(shown);
    throw new Nonsense(message('file.notAList', { given }));
  }
  const parts = readParts(shown, 0);
  const leaves = leavesOf(parts);
  const size = leaves.reduce((sum, part) => sum + sizeOf(part), 0);
  if (size > MOST.parts + 2 * MOST.cells) throw tooMuch();
  const moves = [...new Set(leaves.flatMap(movesOf))].filter((move) => move !== undefined);
  if (moves.length > MOST.moves) throw tooMuch();
  return { parts, moves };
}
