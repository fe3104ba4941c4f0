import type { MoveEvent } from '../../languages/simulation.ts';
import type { SimPosition } from '../simulator.ts';

// The tree of a Monte Carlo search, and how it chooses what to try next.

/** A move, and what it has earned the player who makes it: 1 for a win, and 0 for a loss. */
export interface TreeNode {
  event: MoveEvent;
  name: string;
  key: string;
  player: number;
  tries: number;
  points: number;
  /** The same for every game in which this player made this move later on. */
  laterTries: number;
  laterPoints: number;
  /** How many games were ended by this move, whoever made it. Such a move is a threat, or blocks one. */
  endings: number;
  /** Who wins after it with the best play, once that is certain. None is a draw. */
  winners?: number[];
  /** Chance or a secret decides where it leads, so the tree goes no further. */
  isUncertain: boolean;
  /** Where it leads, and the moves there. */
  next?: Branches;
}

export interface Branches {
  position: SimPosition;
  nodes: TreeNode[];
  tries: number;
}

/** With many moves, most cannot be tried often. Their worth later in a game must stand in. */
const MANY_MOVES = 30;
const URGENCY = 3;

export const nameOf = ({ type, value }: MoveEvent): string => `${type} ${String(value)}`;

export const keyOf = (player: number, event: MoveEvent): string => `${player} ${nameOf(event)}`;

export function newNode(player: number, event: MoveEvent, isUncertain: boolean): TreeNode {
  const key = keyOf(player, event);
  return {
    event,
    name: nameOf(event),
    key,
    player,
    tries: 0,
    points: 0,
    laterTries: 0,
    laterPoints: 0,
    endings: 0,
    isUncertain,
  };
}

/** 1 for a certain win, -1 for a certain loss, and else 0. */
export function certaintyOf({ winners, player }: TreeNode): number {
  if (!winners?.length) return 0;
  return winners.includes(player) ? 1 : -1;
}

export function worthOf(node: TreeNode, among: Branches): number {
  const { tries, points, laterTries, laterPoints, endings } = node;
  const isAmongMany = among.nodes.length > MANY_MOVES;
  const trust = isAmongMany ? among.nodes.length : 1;
  const urgency = isAmongMany ? (URGENCY * endings) / (among.tries - tries + 20) : 0;
  const share = Math.sqrt(trust / (3 * tries + trust));
  const later = (laterPoints + 1) / (laterTries + 2);
  return urgency + share * later + (1 - share) * (tries > 0 ? points / tries : 0);
}

/** The move that has done best, allowing for how little it has been tried. */
export function mostPromising(branches: Branches): TreeNode {
  const { nodes, tries } = branches;
  const exploration = (nodes.length > MANY_MOVES ? 0.05 : 0.6) * Math.sqrt(Math.log(tries + 2));
  let best = nodes[0];
  let bestPriority = -Infinity;
  for (const node of nodes) {
    const bonus = exploration / Math.sqrt(node.tries + 0.5);
    const priority = worthOf(node, branches) + bonus + 10 * certaintyOf(node);
    if (priority <= bestPriority) continue;
    best = node;
    bestPriority = priority;
  }
  return best;
}

/** Who wins a position, if its moves settle that. */
export function settledWinners({ nodes }: Branches): number[] | undefined {
  const winning = nodes.find((node) => certaintyOf(node) > 0);
  if (winning) return winning.winners;
  if (nodes.some(({ winners }) => !winners)) return undefined;
  return (nodes.find((node) => certaintyOf(node) === 0) ?? nodes[0])?.winners;
}
