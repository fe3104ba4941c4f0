import type { Limits } from './levels.ts';
import { find, moveAt } from './memory.ts';
import { fromOf, isFlip, letterOf, nameOf, toOf, type Position, type Sight } from './position.ts';
import { MOST, WIN } from './score.ts';
import { MOST_DEPTH, Search } from './search.ts';

export interface Candidate {
  move: string;
  score: number;
  /** The replies that it expects. */
  line: string[];
  /** For a flip: each piece that it could be. */
  outcomes: { piece: string; chance: number; score: number }[];
}

export interface Thought {
  /** Best first. */
  candidates: Candidate[];
  depth: number;
  nodes: number;
}

const LONGEST_LINE = 6;

/** The moves that the search remembers as best after this one. */
function lineAfter(position: Position, move: number, length = LONGEST_LINE): string[] {
  const taken = position.move(fromOf(move), toOf(move));
  const entry = find(position.key, position.lock);
  const reply = entry < 0 || length === 0 ? -1 : moveAt(entry);
  const line = position.legalMoves().includes(reply)
    ? [nameOf(reply), ...lineAfter(position, reply, length - 1)]
    : [];
  position.unmove(fromOf(move), toOf(move), taken);
  return line;
}

/** One move's worth, if it is over `floor`. */
function weigh(search: Search, move: number, depth: number, floor: number): Candidate | undefined {
  const { position } = search;
  const scores = new Int32Array(16);
  const flipDepth = Math.max(Math.min(depth - 1, 1), depth - 1 - Math.min(search.flipCost(), 3));
  const scoreWithin = (beta: number): number =>
    isFlip(move)
      ? search.afterFlip(toOf(move), flipDepth, floor, beta, 0, scores)
      : search.afterMove(move, depth - 1, floor, beta, 0);
  if (floor > -WIN && scoreWithin(floor + 1) <= floor) return undefined;
  const score = scoreWithin(WIN);
  if (score <= floor || search.stopped) return undefined;
  if (!isFlip(move))
    return { move: nameOf(move), score, line: lineAfter(position, move), outcomes: [] };
  const outcomes = [...position.pool].flatMap((count, piece) =>
    count > 0
      ? [{ piece: letterOf(piece), chance: count / position.down, score: scores[piece] }]
      : [],
  );
  return {
    move: nameOf(move),
    score,
    line: [],
    outcomes: outcomes.sort((a, b) => b.score - a.score),
  };
}

/** From -1 to 1, and the same whenever this move comes up in this position. */
const noise = ({ key }: Position, move: number): number =>
  Math.imul(key ^ Math.imul(move + 1, 0x85ebca6b), 0x9e3779b1) / 2 ** 31;

/** Searches one ply deeper at a time, until a limit is reached. The game must not be over. */
export function think(
  sight: Sight,
  limits: Limits,
  progress?: (depth: number) => unknown,
): Thought {
  const began = performance.now();
  const { ms, depth: deepest = MOST_DEPTH, candidates: wanted = 1, blur = 0 } = limits;
  const search = new Search(sight);
  const { position } = search;
  let order = position.legalMoves();
  let thought: Thought = { candidates: [], depth: 0, nodes: 0 };

  for (let depth = 1; depth <= deepest && !search.stopped; depth++) {
    const found: (Candidate & { code: number })[] = [];
    for (const code of order) {
      const candidate = weigh(
        search,
        code,
        depth,
        blur > 0 ? -WIN : (found[wanted - 1]?.score ?? -WIN),
      );
      if (search.stopped) break;
      if (!candidate) continue;
      const misjudged =
        Math.abs(candidate.score) < MOST ? Math.round(blur * noise(position, code)) : 0;
      const outcomes = candidate.outcomes.map((outcome) => ({
        ...outcome,
        score: outcome.score + misjudged,
      }));
      found.push({ ...candidate, score: candidate.score + misjudged, outcomes, code });
      found.sort((a, b) => b.score - a.score);
    }
    // The last round's best went first, so even a round cut short knows no less.
    if (!search.stopped || found.length >= wanted) {
      thought = {
        candidates: found.slice(0, wanted),
        depth: search.stopped ? depth - 1 : depth,
        nodes: 0,
      };
    }
    order = [...new Set([...found.map(({ code }) => code), ...order])];
    progress?.(depth);
    // The first round always ends, so there is always a move.
    search.deadline = began + ms;
    const pliesToEnd = WIN - Math.abs(thought.candidates[0].score);
    if (
      order.length === 1 ||
      !sight.turn ||
      depth >= 2 * pliesToEnd + 2 ||
      performance.now() > search.deadline
    )
      break;
  }
  // Before the first flip nobody has a colour, and every outcome is as good as any other.
  const even = (candidate: Candidate): Candidate => ({
    ...candidate,
    score: 0,
    outcomes: candidate.outcomes.map((outcome) => ({ ...outcome, score: 0 })),
  });
  return {
    ...thought,
    candidates: sight.turn ? thought.candidates : thought.candidates.map(even),
    nodes: search.nodes,
  };
}
