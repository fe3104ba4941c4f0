import type { Card } from '../../cards/rules/cards.ts';
import {
  handStatus,
  handTotal,
  isNatural,
} from './totals.ts';
import type {
  Hand,
  Options,
  Outcome,
  Seat,
  Table,
} from './types.ts';

const NATURAL_RATES = {
  none: [1, 1],
  '1:1': [1, 1],
  '6:5': [6, 5],
  '3:2': [3, 2],
};

export function decideOutcome(
  hand: Hand,
  dealer: Card[],
  options: Options,
): Outcome {
  const status = handStatus(hand, options);
  if (hand.surrendered) {
    return 'surrender';
  }
  if (isNatural(dealer, options)) {
    const tied = status === 'natural';
    if (tied && options.bothNaturals === 'push') {
      return 'push';
    }
    return 'lose';
  }
  if (status === 'natural') {
    return 'natural';
  }
  const mine = handTotal(hand.cards, options.values);
  const theirs = handTotal(dealer, options.values);
  if (mine === 21 && options.instant21 === 'yes') {
    return 'win';
  }
  if (mine > 21) {
    if (theirs > 21 && options.bothBust === 'push') {
      return 'push';
    }
    return 'lose';
  }
  if (theirs > 21 || mine > theirs) {
    return 'win';
  }
  if (mine === theirs && options.ties === 'push') {
    return 'push';
  }
  return 'lose';
}

export function payout(
  outcome: Outcome,
  bet: number,
  options: Options,
): number {
  if (outcome === 'win') {
    return bet;
  }
  if (outcome === 'lose') {
    return -bet;
  }
  if (outcome === 'push') {
    return 0;
  }
  if (outcome === 'natural') {
    const [pays, per] = NATURAL_RATES[options.natural];
    return (bet * pays) / per;
  }
  if (options.surrender === 'half') {
    return -bet / 2;
  }
  return -options.unit;
}

export function addChips(
  chips: number,
  paid: number,
): number {
  // Whole tenths add exactly; 0.1 + 0.2 does not.
  const tenths = Math.round(chips * 10);
  return (tenths + Math.round(paid * 10)) / 10;
}

export function settleSeat(
  seat: Seat,
  dealer: Card[],
  options: Options,
): Seat {
  let { chips, wins, pushes, losses } = seat;
  const hands = [];
  for (const hand of seat.hands) {
    const outcome = decideOutcome(hand, dealer, options);
    const paid = payout(outcome, hand.bet, options);
    chips = addChips(chips, paid);
    hands.push({ ...hand, outcome, paid });
    if (paid > 0) {
      wins += 1;
    } else if (paid < 0) {
      losses += 1;
    } else {
      pushes += 1;
    }
  }
  return { ...seat, chips, hands, wins, pushes, losses };
}

export function settle(table: Table): Table {
  const { dealer, options } = table;
  const seats = [];
  for (const seat of table.seats) {
    seats.push(settleSeat(seat, dealer, options));
  }
  return { ...table, seats };
}
