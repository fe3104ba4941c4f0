import {
  drawCard,
  shuffleShoe,
} from '../../cards/rules/shoe.ts';
import { drawForDealer } from './dealer.ts';
import { handInTurn, withHand } from './turns.ts';
import type { Hand, Table } from './types.ts';

export function emptyHand(bet: number): Hand {
  return {
    cards: [],
    bet,
    split: false,
    doubled: false,
    surrendered: false,
    outcome: null,
    paid: 0,
  };
}

export function openHands(table: Table): Table {
  const seats = [];
  for (const seat of table.seats) {
    seats.push({ ...seat, hands: [emptyHand(seat.bet)] });
  }
  return { ...table, seats, turn: { seat: 0, hand: 0 } };
}

export function shuffleDecks(table: Table): Table {
  return { ...table, shoe: shuffleShoe(table.shoe) };
}

export function cardsToDeal(table: Table): boolean {
  // The dealer is served last.
  return table.dealer.length < table.options.opening;
}

export function dealCard(table: Table): Table {
  const served = table.dealer.length;
  for (let seat = 0; seat < table.seats.length; seat++) {
    const hand = table.seats[seat].hands[0];
    if (hand.cards.length === served) {
      return dealTo(table, seat, 0);
    }
  }
  return drawForDealer(table);
}

export function dealTo(
  table: Table,
  seat: number,
  hand: number,
): Table {
  const { card, shoe } = drawCard(table.shoe);
  const hands = [...table.seats[seat].hands];
  const cards = [...hands[hand].cards, card];
  hands[hand] = { ...hands[hand], cards };
  const seats = [...table.seats];
  seats[seat] = { ...seats[seat], hands };
  return { ...table, seats, shoe };
}

export function drawForHand(table: Table): Table {
  const { card, shoe } = drawCard(table.shoe);
  const hand = handInTurn(table);
  const cards = [...hand.cards, card];
  return withHand({ ...table, shoe }, { ...hand, cards });
}

export function dealToSplitHands(table: Table): Table {
  const first = dealTo(table, table.turn.seat, 0);
  return dealTo(first, table.turn.seat, 1);
}
