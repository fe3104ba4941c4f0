import type { Message } from '../../core/message.ts';

/** A player that runs out of budget in this many games forfeits the rest. */
export const MAX_OVERRUNS = 3;

/** One game of a match. Players are counted from 0, in the order that the match lists them. */
export interface MatchGame {
  seed: string;
  /** The player in each seat. */
  seats: number[];
  moves: string[];
  /** None is a draw. */
  winners: number[];
  /** A player that has lost by a fault, and why. Only its first fault is explained. */
  faults: { player: number; isOverBudget?: boolean; why?: Message }[];
  /** The game's own code failed, so it counts as a draw. */
  crash?: Message;
}

export interface MatchResult {
  games: number;
  wins: number[];
  draws: number;
  faults: number[];
}

export function resultOf(games: MatchGame[], playerCount: number): MatchResult {
  const countEach = (holds: (game: MatchGame, player: number) => boolean): number[] =>
    Array.from({ length: playerCount }, (_, player) => games.filter((game) => holds(game, player)).length);
  return {
    games: games.length,
    wins: countEach(({ winners }, player) => winners.includes(player)),
    draws: games.filter(({ winners }) => winners.length === 0).length,
    faults: countEach(({ faults }, player) => faults.some((fault) => fault.player === player)),
  };
}

/** The number of games that a player has lost by running out of budget. */
export const overrunsIn = (games: MatchGame[], player: number): number =>
  games.filter(({ faults }) => faults.some((fault) => fault.player === player && fault.isOverBudget)).length;

/** A share of games, and the range that holds the true share 19 times in 20. */
export interface Rate {
  share: number;
  low: number;
  high: number;
}

const Z = 1.96;

/** Wilson's interval, which stays honest for few games and for shares near 0 or 1. */
export function rateOf(wins: number, games: number): Rate {
  if (games === 0) return { share: 0, low: 0, high: 1 };
  const share = wins / games;
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z * Math.sqrt(wins * (1 - share) + Z ** 2 / 4)) / (games + Z ** 2);
  return { share, low: Math.max(middle - margin, 0), high: Math.min(middle + margin, 1) };
}
