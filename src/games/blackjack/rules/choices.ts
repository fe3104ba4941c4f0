import { cardValue } from '../../cards/rules/cards.ts';
import {
  handInTurn,
  seatInTurn,
  withHand,
  withSeat,
} from './turns.ts';
import type { Seat, Table } from './types.ts';

/** 'ok', or the reason why a move is refused. */
export type Check =
  | 'ok'
  | 'notOffered'
  | 'notTwoCards'
  | 'notAPair'
  | 'alreadySplit'
  | 'notFirstDecision'
  | 'tooFewChips';

export function chipsNeeded(
  seat: Seat,
  newBet: number,
): number {
  let needed = newBet;
  for (const hand of seat.hands) {
    needed += hand.bet;
  }
  return needed;
}

export function checkDouble(table: Table): Check {
  const seat = seatInTurn(table);
  const hand = handInTurn(table);
  if (table.options.double === 'no') {
    return 'notOffered';
  }
  if (hand.cards.length !== 2) {
    return 'notTwoCards';
  }
  if (chipsNeeded(seat, hand.bet) > seat.chips) {
    return 'tooFewChips';
  }
  return 'ok';
}

export function doubleBet(table: Table): Table {
  const hand = handInTurn(table);
  const bet = hand.bet * 2;
  return withHand(table, { ...hand, bet, doubled: true });
}

export function checkSplit(table: Table): Check {
  const { split, values } = table.options;
  const seat = seatInTurn(table);
  const cards = handInTurn(table).cards;
  if (split === 'no') {
    return 'notOffered';
  }
  if (seat.hands.length > 1) {
    return 'alreadySplit';
  }
  if (cards.length !== 2) {
    return 'notTwoCards';
  }
  const first = cardValue(cards[0], values);
  const second = cardValue(cards[1], values);
  if (first !== second) {
    return 'notAPair';
  }
  if (chipsNeeded(seat, seat.bet) > seat.chips) {
    return 'tooFewChips';
  }
  return 'ok';
}

export function splitHand(table: Table): Table {
  const pair = handInTurn(table);
  const hands = [];
  for (const card of pair.cards) {
    hands.push({ ...pair, cards: [card], split: true });
  }
  return withSeat(table, { ...seatInTurn(table), hands });
}

export function checkSurrender(table: Table): Check {
  const { surrender, opening } = table.options;
  const hand = handInTurn(table);
  if (surrender === 'none') {
    return 'notOffered';
  }
  if (hand.split || hand.cards.length > opening) {
    return 'notFirstDecision';
  }
  return 'ok';
}

export function giveUp(table: Table): Table {
  const hand = handInTurn(table);
  return withHand(table, { ...hand, surrendered: true });
}
