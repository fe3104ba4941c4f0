import type {
  Card,
  Values,
} from '../../cards/rules/cards.ts';
import type { Shoe } from '../../cards/rules/shoe.ts';

export type TableName =
  'careful' | 'party' | 'pocket' | 'mercy' | 'casino';

/** The rules in force. */
export interface Options {
  decks: number | 'endless';
  values: Values;
  opening: 1 | 2;
  dealerStands: 16 | 17 | 18;
  soft17: 'stand' | 'hit';
  ties: 'push' | 'dealer';
  natural: 'none' | '1:1' | '6:5' | '3:2';
  bothNaturals: 'push' | 'dealer';
  instant21: 'no' | 'yes';
  maxCards: 'none' | 5;
  bothBust: 'dealer' | 'push';
  double: 'no' | 'yes';
  split: 'no' | 'yes';
  splitAces: 'play' | 'one-card';
  surrender: 'none' | 'half' | 'flat';
  unit: number;
}

export type Outcome =
  'win' | 'natural' | 'push' | 'lose' | 'surrender';

export interface Hand {
  cards: Card[];
  bet: number;
  split: boolean;
  doubled: boolean;
  surrendered: boolean;
  /** These two are filled in when the round is settled. */
  outcome: Outcome | null;
  paid: number;
}

export interface Seat {
  name: string;
  computer: boolean;
  startingChips: number;
  chips: number;
  bet: number;
  hands: Hand[];
  wins: number;
  pushes: number;
  losses: number;
}

/** All that the machine remembers. */
export interface Table {
  seats: Seat[];
  dealer: Card[];
  /** Whether the dealer's first card has been turned. */
  faceUp: boolean;
  /** Whose turn it is, counted from 0. */
  turn: { seat: number; hand: number };
  shoe: Shoe;
  name: TableName;
  options: Options;
}
