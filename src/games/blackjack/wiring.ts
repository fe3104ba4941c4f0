import { assign, setup } from 'xstate';
import { checkBet, placeBet, steppedBet } from './rules/betting.ts';
import {
  checkDouble,
  checkSplit,
  checkSurrender,
  doubleBet,
  giveUp,
  splitHand,
} from './rules/choices.ts';
import { anyHandWaits, dealerMustDraw, drawForDealer, turnOver } from './rules/dealer.ts';
import {
  cardsToDeal,
  dealCard,
  dealToSplitHands,
  drawForHand,
  openHands,
  shuffleDecks,
} from './rules/dealing.ts';
import { clearTable, gameEnds, resetSeats } from './rules/rounds.ts';
import { settle } from './rules/settling.ts';
import { handStatus, isNatural, type Status } from './rules/totals.ts';
import { handInTurn, moreHands, moreSeats, passTurn } from './rules/turns.ts';
import type { Table } from './rules/types.ts';

export interface Move {
  type: string;
  /** Only a `bet` has one. */
  amount?: number;
}

const statusOf = (table: Table): Status => handStatus(handInTurn(table), table.options);

/** Ties each name used in machine.ts to its rule. */
export const wiring = setup({
  types: { context: {} as Table, input: {} as Table, events: {} as Move },
  guards: {
    mayRaise: ({ context }) => checkBet(context, steppedBet(context, 1)) === 'ok',
    mayLower: ({ context }) => checkBet(context, steppedBet(context, -1)) === 'ok',
    mayBet: ({ context, event }) => checkBet(context, event.amount ?? 0) === 'ok',
    moreSeats: ({ context }) => moreSeats(context),
    cardsToDeal: ({ context }) => cardsToDeal(context),
    dealerHasNatural: ({ context }) => isNatural(context.dealer, context.options),
    handIsBust: ({ context }) => statusOf(context) === 'bust',
    handIsNatural: ({ context }) => statusOf(context) === 'natural',
    handIs21: ({ context }) => statusOf(context) === 'twentyOne',
    handIsFull: ({ context }) => statusOf(context) === 'full',
    handIsOpen: ({ context }) => statusOf(context) === 'open',
    mayDouble: ({ context }) => checkDouble(context) === 'ok',
    maySplit: ({ context }) => checkSplit(context) === 'ok',
    maySurrender: ({ context }) => checkSurrender(context) === 'ok',
    moreHands: ({ context }) => moreHands(context),
    anyHandWaits: ({ context }) => anyHandWaits(context),
    dealerMustDraw: ({ context }) => dealerMustDraw(context.dealer, context.options),
    dealerMustStand: ({ context }) => !dealerMustDraw(context.dealer, context.options),
    gameEnds: ({ context }) => gameEnds(context),
  },
  actions: {
    raiseBet: assign(({ context }) => placeBet(context, steppedBet(context, 1))),
    lowerBet: assign(({ context }) => placeBet(context, steppedBet(context, -1))),
    placeBet: assign(({ context, event }) => placeBet(context, event.amount ?? 0)),
    passTurn: assign(({ context }) => passTurn(context)),
    openHands: assign(({ context }) => openHands(context)),
    shuffleDecks: assign(({ context }) => shuffleDecks(context)),
    dealCard: assign(({ context }) => dealCard(context)),
    drawForHand: assign(({ context }) => drawForHand(context)),
    doubleBet: assign(({ context }) => doubleBet(context)),
    splitHand: assign(({ context }) => splitHand(context)),
    dealToSplitHands: assign(({ context }) => dealToSplitHands(context)),
    giveUp: assign(({ context }) => giveUp(context)),
    turnOver: assign(({ context }) => turnOver(context)),
    drawForDealer: assign(({ context }) => drawForDealer(context)),
    settle: assign(({ context }) => settle(context)),
    clearTable: assign(({ context }) => clearTable(context)),
    resetSeats: assign(({ context }) => resetSeats(context)),
  },
});
