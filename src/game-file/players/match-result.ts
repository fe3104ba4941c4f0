import type { Message } from '../../core/message.ts';
import { recordOf, withoutGame } from '../records.ts';

/** A player that runs out of budget in this many games forfeits the rest. */
export const MAX_OVERRUNS = 3;

/** One game of a match. Players are counted from 0, in the order that the match lists them. */
export interface MatchGame {
  seed: string;
  /** The player in each seat. */
  seats: number[];
  moves: string[];
  /** The number of player 0's last move. */
  firstPlayersLastMove?: number;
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
    Array.from(
      { length: playerCount },
      (_, player) => games.filter((game) => holds(game, player)).length,
    );
  return {
    games: games.length,
    wins: countEach(({ winners }, player) => winners.includes(player)),
    draws: games.filter(({ winners }) => winners.length === 0).length,
    faults: countEach(({ faults }, player) => faults.some((fault) => fault.player === player)),
  };
}

/** The one fault of a player's that is explained, and its game. */
export function firstFaultOf(
  games: MatchGame[],
  player: number,
): { game: MatchGame; why: Message } | undefined {
  for (const game of games) {
    const why = game.faults.find((fault) => fault.player === player)?.why;
    if (why) return { game, why };
  }
  return undefined;
}

/** The number of games that a player has lost by running out of budget. */
export const overrunsIn = (games: MatchGame[], player: number): number =>
  games.filter(({ faults }) =>
    faults.some((fault) => fault.player === player && fault.isOverBudget),
  ).length;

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

/** How a match went for its first player. */
export interface MatchSummary {
  games: number;
  wins: number;
  draws: number;
  seats: number;
  /** The first few games that it lost, as records in which it is the computer. Each opens at its last move. */
  lost: { record: string; moves: number }[];
  /** Its own first fault, and the game's. */
  fault?: { why: Message; record: string; games: number };
  crash?: { why: Message; record: string };
}

const LOST_GAMES_KEPT = 5;

function recordIn({ seed, seats, moves }: MatchGame, move?: number): string {
  const at = move === undefined ? undefined : { move };
  const you = seats.flatMap((player, seat) => (player === 0 ? [] : seat + 1)).join();
  return withoutGame({ ...recordOf('', seed, moves), settings: you ? { you } : {}, at });
}

export function summaryOf(games: MatchGame[], seats: number): MatchSummary {
  const { wins, draws, faults } = resultOf(games, 1);
  const lost = games.filter(({ winners }) => winners.length > 0 && !winners.includes(0));
  const fault = firstFaultOf(games, 0);
  const crashed = games.find(({ crash }) => crash);
  return {
    games: games.length,
    wins: wins[0],
    draws,
    seats,
    lost: lost.slice(0, LOST_GAMES_KEPT).map((game) => ({
      record: recordIn(game, game.firstPlayersLastMove),
      moves: game.moves.length,
    })),
    fault: fault && { why: fault.why, record: recordIn(fault.game), games: faults[0] },
    crash: crashed?.crash && { why: crashed.crash, record: recordIn(crashed) },
  };
}

export type Tally = Pick<MatchSummary, 'games' | 'wins' | 'draws' | 'seats'>;

/** The share that each player would win if all were equally good. */
export const evenShare = ({ games, draws, seats }: Tally): number =>
  games > 0 ? (games - draws) / games / seats : 1 / seats;

export function comparisonOf(tally: Tally): 'better' | 'worse' | 'unsure' {
  const { low, high } = rateOf(tally.wins, tally.games - tally.draws);
  if (low > 1 / tally.seats) return 'better';
  return high < 1 / tally.seats ? 'worse' : 'unsure';
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Such as 61% (56–66%). */
export const rateText = ({ share, low, high }: Rate): string =>
  `${percent(share)} (${Math.round(low * 100)}–${percent(high)})`;
