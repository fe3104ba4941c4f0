import { message, type Message } from '../../core/message.ts';
import { cardLabel } from '../cards/notation.ts';
import { rankOf } from '../cards/rules/cards.ts';
import { checkBet, steppedBet } from './rules/betting.ts';
import {
  checkDouble,
  checkSplit,
  checkSurrender,
  chipsNeeded,
  type Check,
} from './rules/choices.ts';
import { anyHandWaits, dealerMustDraw } from './rules/dealer.ts';
import { cardsToDeal } from './rules/dealing.ts';
import { mayGoOn } from './rules/rounds.ts';
import { handStatus, handTotal, isNatural } from './rules/totals.ts';
import { handInTurn, moreHands, moreSeats, seatInTurn } from './rules/turns.ts';
import type { Table } from './rules/types.ts';
import type { Move } from './wiring.ts';

/** A seat's name. A lone, nameless player is "you". */
export function seatName({ seats }: Table, index: number): Message {
  const { name, computer } = seats[index];
  if (name) return message('seat.named', { name });
  if (computer) return message('seat.computer', { number: index + 1 });
  return seats.length === 1 ? message('seat.you') : message('seat.player', { number: index + 1 });
}

function explainBet(table: Table, bet: number): Message {
  const values = { bet, unit: table.options.unit, chips: seatInTurn(table).chips };
  return message(`why.bet.${checkBet(table, bet)}`, values);
}

function explainChoice(table: Table, move: string, check: Check): Message {
  const seat = seatInTurn(table);
  const { cards, bet } = handInTurn(table);
  const [first, second = ''] = cards.map(rankOf);
  const values = {
    first,
    second,
    count: cards.length,
    chips: seat.chips,
    needed: chipsNeeded(seat, bet),
  };
  return message(check === 'ok' ? `why.may.${move}` : `why.${check}`, values);
}

function explainHand(table: Table, guard: string): Message {
  const hand = handInTurn(table);
  const status = handStatus(hand, table.options);
  const values = { total: handTotal(hand.cards, table.options.values), count: hand.cards.length };
  if (guard === 'handIsBust' && status !== 'bust') return message('why.hand.notBust', values);
  if (guard === 'handIsNatural' && status !== 'natural')
    return message('why.hand.notNatural', values);
  if (guard === 'handIs21' && status !== 'twentyOne') return message('why.hand.not21', values);
  if (guard === 'handIsFull' && status !== 'full') return message('why.hand.notFull', values);
  if (status !== 'full') return message(`why.hand.${status}`, values);
  if (hand.doubled) return message('why.hand.doubled');
  return message(
    hand.cards.length === table.options.maxCards ? 'why.hand.full' : 'why.hand.splitAce',
    values,
  );
}

export function explainDealer({ dealer, options }: Table): Message {
  const values = { total: handTotal(dealer, options.values), limit: options.dealerStands };
  const below = values.total < values.limit;
  if (dealerMustDraw(dealer, options))
    return message(below ? 'why.dealer.below' : 'why.dealer.soft', values);
  if (values.total > 21) return message('why.hand.bust', values);
  return below
    ? message('why.hand.full', { count: dealer.length })
    : message('why.dealer.enough', values);
}

export function explainEnd(table: Table): Message {
  const { unit } = table.options;
  const index = table.seats.findIndex((seat) => !mayGoOn(seat, unit));
  if (index < 0) return message('why.end.none', { unit });
  const { chips } = table.seats[index];
  return message(chips < unit ? 'why.end.broke' : 'why.end.rich', {
    who: seatName(table, index),
    chips,
    unit,
  });
}

export function explain(guard: string, table: Table, move: Move): Message {
  const yesOrNo = (verdict: boolean): Message =>
    message(`why.${guard}.${verdict ? 'yes' : 'no'}`, { cards: table.dealer.map(cardLabel) });
  switch (guard) {
    case 'mayRaise':
      return explainBet(table, steppedBet(table, 1));
    case 'mayLower':
      return explainBet(table, steppedBet(table, -1));
    case 'mayBet':
      return explainBet(table, move.amount ?? 0);
    case 'mayDouble':
      return explainChoice(table, 'double', checkDouble(table));
    case 'maySplit':
      return explainChoice(table, 'split', checkSplit(table));
    case 'maySurrender':
      return explainChoice(table, 'surrender', checkSurrender(table));
    case 'moreSeats':
      return yesOrNo(moreSeats(table));
    case 'moreHands':
      return yesOrNo(moreHands(table));
    case 'cardsToDeal':
      return yesOrNo(cardsToDeal(table));
    case 'anyHandWaits':
      return yesOrNo(anyHandWaits(table));
    case 'dealerHasNatural':
      return yesOrNo(isNatural(table.dealer, table.options));
    case 'dealerMustDraw':
    case 'dealerMustStand':
      return explainDealer(table);
    case 'gameEnds':
      return explainEnd(table);
    default:
      return explainHand(table, guard);
  }
}
