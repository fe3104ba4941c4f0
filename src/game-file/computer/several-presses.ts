import { dequal } from 'dequal/lite';
import type { MoveEvent } from '../../languages/simulation.ts';
import type { FileGame } from '../file-game.ts';
import { Playout } from '../playout.ts';
import type { SimPosition, Turn } from '../simulator.ts';

// Some files build a turn from several presses: pick a card, put it back, and at last confirm.
// Random play mostly picks and puts back, so its games never end and a search learns nothing.

const TRIALS = { games: 3, moves: 400 };
const MAX_POSITIONS = 200;

const wanderers = new WeakMap<FileGame, boolean>();

/** Whether the file's random games all go on for too long to learn from. */
export function randomPlayWanders(game: FileGame): boolean {
  function goesOn(_: unknown, trial: number): boolean {
    const playout = new Playout(game);
    const seed = `wander ${trial}`;
    return playout.finish(() => playout.begin(seed), seed, TRIALS.moves).kind === 'endless';
  }
  const wanders = wanderers.get(game) ?? Array.from({ length: TRIALS.games }).every(goesOn);
  wanderers.set(game, wanders);
  return wanders;
}

interface Reached {
  turn: Turn;
  /** The first press on the way there. */
  first?: MoveEvent;
  /** The presses there that end the player's turn. */
  endings: MoveEvent[];
}

/** The positions that a player can reach within their turn, nearest first. None if no press can be undone. */
function explore({ simulator }: FileGame, start: Turn): Reached[] {
  const reached = new Map<string, Reached>([[start.saved, { turn: start, endings: [] }]]);
  const preparing = new Set<string>();
  let leadsBack = false;
  for (const { turn, first, endings } of reached.values()) {
    for (const move of turn.moves) {
      const isFull = reached.size >= MAX_POSITIONS;
      if (isFull && preparing.has(move.type)) continue;
      const next = simulator.nextTurn(turn, move);
      if (!next) continue;
      if (next.winners || next.player !== start.player || !dequal(next.chance, turn.chance)) {
        endings.push(move);
        continue;
      }
      preparing.add(move.type);
      leadsBack ||= turn !== start && next.saved === start.saved;
      if (!isFull && !reached.has(next.saved))
        reached.set(next.saved, { turn: next, first: first ?? move, endings: [] });
    }
  }
  return leadsBack ? [...reached.values()] : [];
}

/**
 * The next press toward the nearest way to end the turn that needs preparing, such as playing a
 * card. With none in reach, it takes one that is always there, such as passing. Undefined if the
 * turn is not made of several presses.
 */
export function nextPress(game: FileGame, position: SimPosition): MoveEvent | undefined {
  const start = game.simulator.nextTurn(position);
  const all = start ? explore(game, start) : [];
  if (all.length === 0) return undefined;
  const needsPreparing = ({ type }: MoveEvent): boolean =>
    all.some(({ turn }) => turn.moves.every((move) => move.type !== type));
  const goal = all.find(({ endings }) => endings.some(needsPreparing));
  return goal ? (goal.first ?? goal.endings.find(needsPreparing)) : all[0].endings[0];
}
