import { parse, stringify } from './cost.js';
import { halt, host, refusal } from './host.js';
import { describe } from './snapshot.js';

// What a `strategy` is given. Each position is kept outside (game-file/players/look-ahead.ts), and
// has a number here.

/** @type {((text: string) => object) | undefined} Set while a strategy runs. */
let readGame;

/** @type {(question: string) => string} */
const ask = (question) => host.lookAhead(question) ?? halt();

/** Each call out of QuickJS is slow, and a search asks the same again and again. */
const MAX_ANSWERS = 20_000;
/** @type {Map<string, unknown>} */
const answers = new Map();

/** @type {<Answer>(question: string) => Answer} */
function recall(question) {
  const known = answers.get(question);
  if (known) return Object(known);
  const text = ask(question);
  const [answer, isRepeatable] = parse(text);
  if (isRepeatable && text.length < 300 && answers.size < MAX_ANSWERS)
    answers.set(question, answer);
  return answer;
}

class Move {
  /** @type {string} The number of its position, and its place among that one's moves. */
  #place;

  /**
   * @param {[event: string, value?: unknown]} move
   * @param {string} place
   */
  constructor(move, place) {
    this.event = move[0];
    this.value = move[1];
    this.#place = place;
  }

  /** @type {(move: unknown) => string | undefined} */
  static placeOf(move) {
    return move instanceof Move ? move.#place : undefined;
  }
}

/** @type {(position: number) => Move[]} */
function movesAt(position) {
  /** @type {[event: string, value?: unknown][]} */
  const moves = recall(`${position} moves`);
  return moves.map((move, index) => new Move(move, `${position} ${index}`));
}

/** Its `game` and its `moves` are fetched only if they are used. */
class Position {
  #number;
  /** @type {object | undefined} */
  #game;
  /** @type {Move[] | undefined} */
  #moves;

  /** @param {[position: number, player: number, winner: number | number[] | null]} reply */
  constructor(reply) {
    this.#number = reply[0];
    this.over = reply[2] !== null;
    this.winner = reply[2];
    this.player = reply[1];
  }

  get game() {
    return (this.#game ??= readGame?.(ask(`${this.#number} game`)));
  }

  get moves() {
    return (this.#moves ??= movesAt(this.#number));
  }
}

/** @type {(move: unknown) => Position} */
export function lookAhead(move) {
  if (!readGame) throw refusal('strategy.onlyInStrategy');
  const place = Move.placeOf(move);
  if (!place) throw refusal('strategy.badLookAhead', { given: describe(move) });
  return new Position(recall(place));
}

/** @type {(read: (text: string) => object, choose: (moves: Move[]) => unknown) => string} */
export function askStrategy(read, choose) {
  readGame = read;
  try {
    return stringify(choose(movesAt(0))) ?? 'null';
  } finally {
    readGame = undefined;
    answers.clear();
  }
}
