import type { Message } from '../../core/message.ts';
import type { Fixture, Play } from './deal.ts';
import type { Sight } from './sight.ts';

export const COMPUTER = 'computer';

export interface Seat {
  /** A person's id, or `COMPUTER`. Left out, the seat is free. */
  holder?: string;
  name: string;
  msUsed: number;
  wantsRematch?: boolean;
  /** Who held it in this game, until they gave it up. */
  former?: { name: string; why: 'resigned' | 'timedOut' | 'left' };
}

export interface Ending {
  why: 'over' | 'resigned' | 'timedOut' | 'ended';
  /** Who won a game that is over, or who gave up. */
  seat?: number;
  /** The record has no move to say that it has ended. */
  cutShort?: boolean;
}

/** A room's games, as the opener's device remembers them. */
export interface Match extends Fixture {
  kind: 'game';
  /** The name of a file's game. */
  title?: string;
  /** Each seat's time for a game. With 0 there are no clocks. */
  minutes: number;
  seats: Seat[];
  /** Which game of the room this is, from 1. */
  round: number;
  /** Left out until every seat is taken. */
  seed?: string;
  moves: string[];
  ending?: Ending;
  /** The seats as they were at the end. Those who go later stay in the record. */
  finalSeats?: Seat[];
  /** The records of the latest games before this one. */
  earlier: string[];
}

export function newMatch(fixture: Fixture, seats: number, minutes: number): Match {
  return {
    ...{ kind: 'game', ...fixture, minutes, round: 1, moves: [], earlier: [] },
    seats: Array.from({ length: seats }, () => ({ name: '', msUsed: 0 })),
  };
}

export function playOf(match: Match, moves = match.moves): Play {
  const { game, rules, source, seed = '', seats, finalSeats, ending } = match;
  // Such a record opens as a game that is still on, in which a clock would run out.
  const minutes = ending?.cutShort ? 0 : match.minutes;
  const players = (finalSeats ?? seats).map(({ holder, name, former, msUsed }) => ({
    name: name || (former?.name ?? ''),
    computer: holder === COMPUTER,
    // Were the time written as it runs, each move would replay the whole game.
    secondsUsed: finalSeats && minutes ? Math.floor(msUsed / 1000) : 0,
  }));
  return { deal: { game, rules, source, seed }, sitting: { players, minutes }, moves };
}

/** What one person is told of a match. `null` is a part that is not there. */
export interface MatchState {
  match: Pick<Match, 'game' | 'title' | 'round' | 'minutes' | 'ending'> & {
    seats: Omit<Seat, 'msUsed'>[];
    /** Of the deal, once it is made. */
    fingerprint?: string;
    /** Why the opener's device cannot play this game. */
    fault?: Message;
  };
  turn: { seat?: number; sight: Sight } | null;
  secondsLeft: number[] | null;
  /** This person's latest move, if it was refused. */
  refused: { move: string; reason: Message } | null;
  /** Once the game has ended. */
  revealed: (Play & { record: string }) | null;
  earlier: { records: string[]; source?: string };
}
