import { assign, setup } from 'xstate';
import * as rules from './rules/duel.ts';

export const machine = setup({
  types: {
    context: {} as rules.Duel,
    input: {} as rules.Duel,
    events: {} as { type: 'draw' | 'compare' | 'next' },
  },
  guards: {
    mayDraw: ({ context }) => rules.mayDraw(context.player),
  },
  actions: {
    startRound: assign(({ context }) =>
      rules.startRound(context),
    ),
    drawCards: assign(({ context }) =>
      rules.drawCards(context),
    ),
    turnOver: assign(({ context }) =>
      rules.turnOver(context),
    ),
    compareHands: assign(({ context }) =>
      rules.compareHands(context),
    ),
    clearTable: assign(({ context }) =>
      rules.clearTable(context),
    ),
  },
}).createMachine({
  id: 'duel',
  options: { maxIterations: 100 },
  context: ({ input }) => input,
  initial: 'ready',
  states: {
    ready: {
      on: {
        draw: {
          actions: ['startRound', 'drawCards'],
          target: 'drawing',
        },
      },
    },
    drawing: {
      on: {
        draw: {
          guard: 'mayDraw',
          actions: 'drawCards',
        },
        compare: {
          actions: ['turnOver', 'compareHands'],
          target: 'roundOver',
        },
        next: {
          actions: 'clearTable',
          target: 'ready',
        },
      },
    },
    roundOver: {
      tags: 'over',
      on: {
        next: {
          actions: 'clearTable',
          target: 'ready',
        },
      },
    },
  },
});
