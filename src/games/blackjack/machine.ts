import { wiring } from './wiring.ts';

export const machine = wiring.createMachine({
  id: 'blackjack',
  options: { maxIterations: 100 },
  context: ({ input }) => input,
  initial: 'betting',
  on: {
    restart: {
      actions: ['resetSeats', 'clearTable'],
      target: '.betting',
    },
  },
  states: {
    betting: {
      on: {
        raise: { guard: 'mayRaise', actions: 'raiseBet' },
        lower: { guard: 'mayLower', actions: 'lowerBet' },
        bet: { guard: 'mayBet', actions: 'placeBet' },
        deal: [
          { guard: 'moreSeats', actions: 'passTurn' },
          {
            actions: ['shuffleDecks', 'openHands'],
            target: 'dealing',
          },
        ],
      },
    },
    dealing: {
      always: [
        { guard: 'cardsToDeal', actions: 'dealCard' },
        {
          guard: 'dealerHasNatural',
          actions: 'turnOver',
          target: 'settling',
        },
        { target: 'checking' },
      ],
    },
    checking: {
      always: [
        { guard: 'handIsBust', target: 'handDone' },
        { guard: 'handIsNatural', target: 'handDone' },
        { guard: 'handIs21', target: 'handDone' },
        { guard: 'handIsFull', target: 'handDone' },
        { guard: 'handIsOpen', target: 'playing' },
      ],
    },
    playing: {
      on: {
        hit: { actions: 'drawForHand', target: 'checking' },
        stand: { target: 'handDone' },
        double: {
          guard: 'mayDouble',
          actions: ['doubleBet', 'drawForHand'],
          target: 'checking',
        },
        split: {
          guard: 'maySplit',
          actions: ['splitHand', 'dealToSplitHands'],
          target: 'checking',
        },
        surrender: {
          guard: 'maySurrender',
          actions: 'giveUp',
          target: 'handDone',
        },
      },
    },
    handDone: {
      always: [
        {
          guard: 'moreHands',
          actions: 'passTurn',
          target: 'checking',
        },
        { actions: 'turnOver', target: 'revealing' },
      ],
    },
    revealing: {
      always: [
        { guard: 'anyHandWaits', target: 'dealerPlaying' },
        { target: 'settling' },
      ],
    },
    dealerPlaying: {
      always: [
        {
          guard: 'dealerMustDraw',
          actions: 'drawForDealer',
        },
        { guard: 'dealerMustStand', target: 'settling' },
      ],
    },
    settling: {
      always: { actions: 'settle', target: 'roundOver' },
    },
    roundOver: {
      on: {
        next: [
          {
            guard: 'gameEnds',
            actions: 'clearTable',
            target: 'gameOver',
          },
          { actions: 'clearTable', target: 'betting' },
        ],
      },
    },
    gameOver: { tags: ['over', 'final'] },
  },
});
