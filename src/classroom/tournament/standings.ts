import { rateOf, type Rate } from '../../game-file/players/match-result.ts';
import type { Meeting, TournamentResult } from './tournament.ts';

export interface Standing {
  entry: number;
  /** Equal scores share a place. */
  place: number;
  games: number;
  wins: number;
  draws: number;
  faults: number;
  /** Its share of the points. A win is worth 1, and a draw is shared among the seats. */
  rate: Rate;
}

const isWin = (letter: string, side: number): boolean => letter === 'b' || letter === String(side);

export function tallyOf(
  { results }: Meeting,
  side: number,
): { wins: number; draws: number; losses: number } {
  const wins = [...results].filter((letter) => isWin(letter, side)).length;
  const draws = [...results].filter((letter) => letter === 'd').length;
  return { wins, draws, losses: results.length - wins - draws };
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Every pair plays the same seeds, so a lucky seed counts many times. The margin allows for that. */
function rateOver(pointsBySeed: number[][]): Rate {
  const points = pointsBySeed.flat();
  const { share, low, high } = rateOf(mean(points) * points.length, points.length);
  const means = pointsBySeed.map(mean);
  const variance = mean(means.map((each) => (each - share) ** 2)) / Math.max(means.length - 1, 1);
  const margin = 2 * Math.sqrt(variance);
  return {
    share,
    low: Math.max(Math.min(low, share - margin), 0),
    high: Math.min(Math.max(high, share + margin), 1),
  };
}

function standingOf(entry: number, { meetings, seats }: TournamentResult): Omit<Standing, 'place'> {
  const standing = { entry, games: 0, wins: 0, draws: 0, faults: 0 };
  const pointsBySeed: number[][] = [];
  for (const meeting of meetings.filter(({ entries }) => entries.includes(entry))) {
    const side = meeting.entries.indexOf(entry);
    const { wins, draws } = tallyOf(meeting, side);
    standing.games += meeting.results.length;
    standing.wins += wins;
    standing.draws += draws;
    standing.faults += meeting.faults[side];
    const seeds = meeting.results.length / seats / (seats > 2 ? 2 : 1);
    for (const [index, letter] of [...meeting.results].entries()) {
      const points = letter === 'd' ? 1 / seats : Number(isWin(letter, side));
      (pointsBySeed[Math.floor(index / seats) % seeds] ??= []).push(points);
    }
  }
  return { ...standing, rate: rateOver(pointsBySeed) };
}

/** The best first. */
export function standingsOf(result: TournamentResult, entries: number): Standing[] {
  const all = Array.from({ length: entries }, (_, entry) => standingOf(entry, result));
  const pointsOf = ({ wins, draws }: Omit<Standing, 'place'>): number =>
    wins * result.seats + draws;
  return all
    .map((each) => ({
      ...each,
      place: 1 + all.filter((other) => pointsOf(other) > pointsOf(each)).length,
    }))
    .sort((one, other) => one.place - other.place);
}
