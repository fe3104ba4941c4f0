import {
  cardValue,
  rankOf,
  type Card,
  type Values,
} from '../../cards/rules/cards.ts';
import type { Hand, Options } from './types.ts';

export type Status =
  'natural' | 'bust' | 'twentyOne' | 'full' | 'open';

export function handTotal(
  cards: Card[],
  values: Values,
): number {
  let total = 0;
  let highAces = 0;
  for (const card of cards) {
    total += cardValue(card, values);
    if (isHighAce(card, values)) {
      highAces += 1;
    }
  }
  while (total > 21 && highAces > 0) {
    total -= 10;
    highAces -= 1;
  }
  return total;
}

export function isHighAce(
  card: Card,
  values: Values,
): boolean {
  return rankOf(card) === 'A' && values === 'standard';
}

export function isSoft(
  cards: Card[],
  values: Values,
): boolean {
  let lowTotal = 0;
  for (const card of cards) {
    if (isHighAce(card, values)) {
      lowTotal += 1;
    } else {
      lowTotal += cardValue(card, values);
    }
  }
  return handTotal(cards, values) > lowTotal;
}

export function isNatural(
  cards: Card[],
  options: Options,
): boolean {
  return (
    options.natural !== 'none' &&
    cards.length === options.opening &&
    handTotal(cards, options.values) === 21
  );
}

export function isFull(
  hand: Hand,
  options: Options,
): boolean {
  if (hand.split && options.splitAces === 'one-card') {
    if (rankOf(hand.cards[0]) === 'A') {
      return true;
    }
  }
  const count = hand.cards.length;
  return hand.doubled || count === options.maxCards;
}

export function handStatus(
  hand: Hand,
  options: Options,
): Status {
  const total = handTotal(hand.cards, options.values);
  if (total > 21) {
    return 'bust';
  }
  if (total === 21) {
    if (!hand.split && isNatural(hand.cards, options)) {
      return 'natural';
    }
    return 'twentyOne';
  }
  if (isFull(hand, options)) {
    return 'full';
  }
  return 'open';
}
