import { readChanges, writeChanges, type Changes } from './changes.ts';
import { readFields, type Field } from './fields.ts';
import type { Definition } from './definition.ts';
import { LANGS, storedLang, type StoredLang } from './lang.ts';
import type { Notation, Settings } from './notation.ts';
import { message, reasonOf, Refusal, type Message } from './message.ts';
import { badValue, encode, plain, readChoice, readList } from './text.ts';

export const MAX_MOVES = 10_000;
const DEFAULT_SEED = '0';

/** After a move, on one of the states it passed through, or at a stop in that state's code. Both count from 1. */
export interface At {
  move: number;
  step?: number;
  line?: number;
}

export interface GameRecord {
  game: string;
  settings: Settings;
  seed: string;
  /** Played in earnest: no X-ray and no taking back until the game is over. */
  match: boolean;
  /** Left out, the game's own rules. */
  changes?: Changes;
  /** What `changes` are written in. */
  lang?: StoredLang;
  moves: string[];
  at?: At;
}

/** As much of a record as could be read, and the first thing wrong with it. */
export interface Reading {
  record: GameRecord;
  fault?: Message;
}

type Written = Pick<Definition, 'id' | 'notation'>;

/** Which game a record is for. It throws a Refusal for a record that no game could open. */
export function gameIdOf(text: string, known: string[]): string {
  const fields = readFields(text);
  const find = (wanted: string): string | undefined =>
    fields.find(([key]) => key.toLowerCase() === wanted)?.[1];
  const version = plain(find('v') ?? '1');
  if (version !== '1') throw new Refusal('error.version', { version });
  const moves = readMoveWords(find('moves')).filter((word) => !/^\d+$/.test(word)).length;
  if (moves > MAX_MOVES) throw new Refusal('error.tooManyMoves', { moves, most: MAX_MOVES });
  const id = find('game');
  if (!id) throw new Refusal('error.noGame', { allowed: known });
  return readChoice('game', id, known);
}

export function parseRecord(game: Written, text: string): Reading {
  const faults: Message[] = [];
  const values = keyFields(readFields(text), game.notation.keys, faults);
  for (;;) {
    try {
      const record = readValues(game, values, faults);
      return { record, fault: faults[0] };
    } catch (error) {
      // Go on without the bad key, so that the page still has a game to offer.
      const reason = reasonOf(error);
      const key = String(reason.values?.key);
      if (!(key in values)) throw error;
      faults.push(reason);
      delete values[key];
    }
  }
}

function keyFields(fields: Field[], ownKeys: string[], faults: Message[]): Settings {
  const allowed = ['v', 'game', ...ownKeys, 'seed', 'match', 'changes', 'lang', 'moves', 'at'];
  const values: Settings = {};
  for (const [typed, value] of fields) {
    const key = allowed.find((key) => key.toLowerCase() === typed.toLowerCase());
    if (!key) faults.push(message('error.unknownKey', { key: typed, allowed }));
    else if (key in values) faults.push(message('error.repeatedKey', { key, value: plain(value) }));
    else values[key] = value;
  }
  return values;
}

function readValues(game: Written, values: Settings, faults: Message[]): GameRecord {
  const tidied = game.notation.tidy(values);
  return {
    game: game.id,
    settings: Object.fromEntries(
      game.notation.keys.filter((key) => tidied[key]).map((key) => [key, tidied[key]]),
    ),
    seed: readSeed(values.seed),
    match: readChoice('match', values.match ?? 'no', ['no', 'yes']) === 'yes',
    changes: readChanges(values.changes),
    lang: storedLang(readChoice('lang', values.lang ?? LANGS[0], [...LANGS])),
    at: readAt(values.at),
    moves: readMoves(game.notation, values.moves, faults),
  };
}

/** Normalised twice, since lower-casing can undo it and a seed must read back as itself. */
export function readSeed(typed = ''): string {
  return plain(typed).toLowerCase().normalize('NFKC') || DEFAULT_SEED;
}

function readAt(typed?: string): At | undefined {
  if (!typed) return undefined;
  const found = /^(-?\d+)(?:\.(\d+))?(?:\.(\d+))?$/.exec(plain(typed));
  if (!found) throw badValue('at', plain(typed), ['3', '3.2', '3.2.7']);
  const move = Math.min(Math.max(Number(found[1]), 0), MAX_MOVES);
  if (!found[2]) return { move };
  const step = Math.min(Number(found[2]), MAX_MOVES);
  return found[3] ? { move, step, line: Math.min(Number(found[3]), MAX_MOVES) } : { move, step };
}

function readMoveWords(typed = ''): string[] {
  return readList(typed).join(' ').replace(/ ?- ?/g, '-').split(' ').filter(Boolean);
}

function readMoves(notation: Notation, typed = '', faults: Message[]): string[] {
  const words = (notation.splitMoves ?? readMoveWords)(typed);
  const read = (word: string): string | undefined =>
    notation.readMove(notation.splitMoves ? word : word.toLowerCase());
  const moves: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    // People put a space inside a move too: "bet 1500".
    const move = read(word) ?? read(word + (words[++index] ?? ''));
    if (!move) {
      const values = { move: word, number: moves.length + 1, allowed: notation.moveForms };
      faults.push(message('error.unknownMove', values));
      break;
    }
    moves.push(move);
  }
  return moves;
}

export function writeRecord(record: GameRecord): string {
  const { game, settings, seed, match, changes, lang, moves, at } = record;
  const fields = Object.entries({
    game,
    ...settings,
    seed: encode(seed),
    match: match ? 'yes' : '',
    changes: writeChanges(changes),
    lang: (writeChanges(changes) && lang) || '',
    moves: moves.join(','),
    at: at ? [at.move, at.step, at.line].filter((part) => part !== undefined).join('.') : '',
  });
  const text = fields
    .filter(([, value]) => value !== '')
    .map(([key, value]) => `${key}=${value}`)
    .join('&');
  // Chat programs trim punctuation from the end of a link, and so does our own reader.
  return /([-_,]|%[0-9A-F]{2})$/.test(text) ? `${text}&v=1` : text;
}
