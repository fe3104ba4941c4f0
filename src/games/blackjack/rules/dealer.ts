import type { Card } from '../../cards/rules/cards.ts';
import { drawCard } from '../../cards/rules/shoe.ts';
import { handStatus, handTotal, isSoft } from './totals.ts';
import type { Hand, Options, Table } from './types.ts';

export function turnOver(table: Table): Table {
  return { ...table, faceUp: true };
}

export function waitsOnDealer(
  hand: Hand,
  options: Options,
): boolean {
  const status = handStatus(hand, options);
  if (hand.surrendered || status === 'natural') {
    return false;
  }
  if (status === 'bust') {
    return options.bothBust === 'push';
  }
  if (status === 'twentyOne') {
    return options.instant21 === 'no';
  }
  return true;
}

export function anyHandWaits(table: Table): boolean {
  for (const seat of table.seats) {
    for (const hand of seat.hands) {
      if (waitsOnDealer(hand, table.options)) {
        return true;
      }
    }
  }
  return false;
}

export function dealerMustDraw(
  cards: Card[],
  options: Options,
): boolean {
  if (cards.length === options.maxCards) {
    return false;
  }
  const total = handTotal(cards, options.values);
  if (total < options.dealerStands) {
    return true;
  }
  if (total === 17 && options.soft17 === 'hit') {
    return isSoft(cards, options.values);
  }
  return false;
}

export function drawForDealer(table: Table): Table {
  const { card, shoe } = drawCard(table.shoe);
  const dealer = [...table.dealer, card];
  return { ...table, dealer, shoe };
}
