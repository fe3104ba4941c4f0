import { evaluate, rowOf, worths } from './evaluate.ts';
import { BOUND, boundAt, depthAt, find, forget, moveAt, remember, scoreAt } from './memory.ts';
import { fromOf, lowestBit, Position, toOf, type Sight } from './position.ts';
import { MOST, WIN } from './score.ts';
import { DOWN, MOST_MOVES, NONE } from './tables.ts';

export const MOST_DEPTH = 60;

const MOST_PLIES = 128;
/** What one outcome of a flip may differ from the present evaluation by. Star1 needs such bounds. */
const SWING = 5000;
/** From this many plies before the draw count, the count is part of the hash. */
const NEAR_COUNT = 12;

const moves = new Int32Array(MOST_MOVES * MOST_PLIES);
const priorities = new Int32Array(moves.length);
const killers = new Int32Array(MOST_PLIES);
const cutoffs = new Int32Array(2 << 10);
/** The hash of each position on the way here: first the game's, and from `rootAt` the search's own. */
const trail = new Int32Array(256 + MOST_PLIES);

/** Alpha-beta over steps and captures, with a chance node for each flip. Scores are for the side to move. */
export class Search {
  readonly position: Position;
  nodes = 0;
  stopped = false;
  deadline = Infinity;
  /** Plies since the last flip or capture. */
  #quiet: number;
  readonly #drawCount: number;
  readonly #repeats: boolean;
  readonly #rootAt: number;

  constructor(sight: Sight) {
    const { seen, options, faceDown } = sight;
    this.position = new Position(sight);
    this.#quiet = this.#rootAt = Math.max(seen.length - 1, 0);
    this.#drawCount = options.quiet;
    this.#repeats = options.repeats !== 'none';
    seen.forEach((text, index) => {
      trail[index] = new Position({
        board: [...text.slice(0, 32)],
        faceDown,
        turn: text.endsWith('red') ? 'red' : 'black',
      }).key;
    });
    forget();
    cutoffs.fill(0);
    killers.fill(0);
  }

  /** The score of a step or capture. */
  afterMove(move: number, depth: number, alpha: number, beta: number, ply: number): number {
    const { position } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const quiet = this.#quiet;
    const taken = position.move(from, to);
    this.#quiet = taken === NONE ? quiet + 1 : 0;
    const score = -this.#node(depth, -beta, -alpha, ply + 1);
    this.#quiet = quiet;
    position.unmove(from, to, taken);
    return score;
  }

  /**
   * The mean score of a flip. Star1: it stops once the outcomes still to come cannot bring the
   * mean between alpha and beta. `outcomes` gets each piece's own score.
   */
  afterFlip(
    square: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    outcomes?: Int32Array,
  ): number {
    const { position } = this;
    const { pool, down } = position;
    const certain = position.kindsDown() === 1;
    const now = evaluate(position);
    const low = certain ? -WIN : Math.max(now - SWING, -MOST);
    const high = certain ? WIN : Math.min(now + SWING, MOST);
    const quiet = this.#quiet;
    this.#quiet = 0;
    let sum = 0;
    let left = down;
    let score = NaN;
    for (let order = 0; left > 0 && Number.isNaN(score); order++) {
      // The strongest first, the enemy's before ours: those cut off soonest.
      const piece = (order >> 1) | (((order ^ position.side ^ 1) & 1) << 3);
      const count = pool[piece];
      if (count === 0) continue;
      left -= count;
      const floor = Math.floor((alpha * down - sum - high * left) / count);
      const ceiling = Math.ceil((beta * down - sum - low * left) / count);
      let value = floor >= high ? high : low;
      if (floor < high && ceiling > low) {
        position.flip(square, piece);
        value = -this.#node(depth, -Math.min(ceiling, high), -Math.max(floor, low), ply + 1);
        position.unflip(square, piece);
        value = Math.max(low, Math.min(high, value));
      }
      if (outcomes) outcomes[piece] = value;
      sum += count * value;
      if (value <= floor) score = Math.min(alpha, Math.ceil((sum + high * left) / down));
      else if (value >= ceiling) score = Math.max(beta, Math.floor((sum + low * left) / down));
    }
    this.#quiet = quiet;
    return Number.isNaN(score) ? Math.round(sum / down) | 0 : score | 0;
  }

  /** How many plies shallower a flip is searched: each one multiplies the tree by its outcomes. */
  flipCost(): number {
    const ways = this.position.down * this.position.kindsDown();
    return ways <= 2 ? 0 : ways <= 9 ? 2 : ways <= 50 ? 4 : 6;
  }

  /** A position of the search that comes again is a draw, as is one that the game has had twice. */
  #isRepetition(at: number): boolean {
    let times = 0;
    for (let back = at - 4; back >= at - this.#quiet; back -= 2) {
      if (trail[back] === trail[at] && (back > this.#rootAt || ++times === 2)) return true;
    }
    return false;
  }

  /** A lead fades as the draw count runs, so the side ahead makes progress and the side behind holds on. */
  #standing(): number {
    const full = 3 * this.#drawCount;
    return ((evaluate(this.position) * (full - this.#quiet)) / full) | 0;
  }

  #node(depth: number, alpha: number, beta: number, ply: number): number {
    const { position } = this;
    if (position.left[position.side] === 0) return ply - WIN;
    const start = ply * MOST_MOVES;
    const at = this.#rootAt + ply;
    const toCount = this.#drawCount - this.#quiet;
    trail[at] = position.key;
    if (toCount <= 0 || (this.#repeats && this.#isRepetition(at)))
      return position.canMove() ? 0 : ply - WIN;
    if (depth <= 0) return this.#quiesce(alpha, beta, ply);
    if ((++this.nodes & 1023) === 0 && performance.now() > this.deadline) this.stopped = true;
    if (this.stopped) return 0;
    if (alpha >= WIN - ply - 1) return alpha;

    const key = position.key ^ (toCount <= NEAR_COUNT ? toCount : 0);
    const entry = find(key, position.lock);
    const first = entry < 0 ? -1 : moveAt(entry);
    if (entry >= 0 && depthAt(entry) >= depth && beta - alpha === 1) {
      const stored = scoreAt(entry);
      const score = stored > MOST ? stored - ply : stored < -MOST ? stored + ply : stored;
      if (boundAt(entry) !== (score >= beta ? BOUND.upper : BOUND.lower)) return score;
    }

    const captures = position.addCaptures(moves, start);
    const end = position.addSteps(moves, captures);
    this.#prioritise(start, captures, end, first, ply);
    const alphaBefore = alpha;
    const mayReduce = depth >= 3 && alpha < MOST && beta > -MOST;
    let best = ply - WIN;
    let bestMove = -1;
    for (let index = start; index < end && alpha < beta; index++) {
      const move = takeBest(index, end);
      const tried = index - start;
      const isStep = position.at[toOf(move)] === NONE;
      let score = alpha + 1;
      if (tried > 0) {
        const less = mayReduce && isStep && tried >= 3 ? (tried >= 7 && depth >= 5 ? 2 : 1) : 0;
        score = this.afterMove(move, depth - 1 - less, alpha, alpha + 1, ply);
        if (score > alpha && less > 0)
          score = this.afterMove(move, depth - 1, alpha, alpha + 1, ply);
      }
      if (tried === 0 || (score > alpha && score < beta))
        score = this.afterMove(move, depth - 1, alpha, beta, ply);
      if (score > best) best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score >= beta && isStep) {
        killers[ply] = move;
        cutoffs[(position.side << 10) | move] += depth * depth;
      }
    }
    if (alpha < beta && position.down > 0)
      best = Math.max(best, this.#bestFlip(depth, alpha, beta, ply));
    if (this.stopped) return 0;

    const bound = best >= beta ? BOUND.lower : best > alphaBefore ? BOUND.exact : BOUND.upper;
    const stored = best > MOST ? best + ply : best < -MOST ? best - ply : best;
    remember(key, position.lock, depth, bound, stored, best > alpha ? -1 : bestMove);
    return best;
  }

  /** Too near the leaves to afford the flips, a pass stands for them: a flip far from the fight is much like one. */
  #bestFlip(depth: number, alpha: number, beta: number, ply: number): number {
    const { position } = this;
    const cost = this.flipCost();
    if (cost > 0 && depth - 1 - cost < 1) {
      position.passTurn();
      const score = -this.#node(depth - 2, -beta, -alpha, ply + 1);
      position.passTurn();
      return Math.max(-MOST, Math.min(MOST, score));
    }
    let best = -WIN;
    for (let down = position.squares[DOWN]; down !== 0 && best < beta; down &= down - 1) {
      best = Math.max(
        best,
        this.afterFlip(lowestBit(down), depth - 1 - cost, Math.max(alpha, best), beta, ply),
      );
    }
    return best;
  }

  /** Past the depth, only captures are followed, so that no exchange is judged half way through. */
  #quiesce(alpha: number, beta: number, ply: number): number {
    const { position } = this;
    if ((++this.nodes & 1023) === 0 && performance.now() > this.deadline) this.stopped = true;
    let best = this.#standing();
    if (best >= beta) return best;
    const start = ply * MOST_MOVES;
    const end = position.addCaptures(moves, start);
    if (end > start + 1) this.#prioritise(start, end, end, -1, ply);
    for (let index = start; index < end && best < beta; index++) {
      best = Math.max(
        best,
        this.afterMove(takeBest(index, end), 0, Math.max(alpha, best), beta, ply),
      );
    }
    return best;
  }

  /** The remembered move first, then the richest captures, then steps that have cut the search off before. */
  #prioritise(start: number, captures: number, end: number, first: number, ply: number): void {
    const { at, side } = this.position;
    const row = rowOf(this.position);
    for (let index = start; index < end; index++) {
      const move = moves[index];
      if (move === first) priorities[index] = 1 << 29;
      else if (index < captures)
        priorities[index] =
          (1 << 28) + 8 * worths[row | at[toOf(move)]] - worths[row | at[fromOf(move)]];
      else priorities[index] = move === killers[ply] ? 1 << 27 : cutoffs[(side << 10) | move];
    }
  }
}

/** Brings the most promising move that is left to `index`, and returns it. */
function takeBest(index: number, end: number): number {
  let best = index;
  for (let other = index + 1; other < end; other++)
    if (priorities[other] > priorities[best]) best = other;
  const move = moves[best];
  moves[best] = moves[index];
  priorities[best] = priorities[index];
  return move;
}
