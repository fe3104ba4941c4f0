import { wiring } from './wiring.ts';

export const machine = wiring.createMachine({
  id: 'banqi',
  options: { maxIterations: 100 },
  context: ({ input }) => input,
  initial: 'setUp',
  states: {
    setUp: {
      always: [
        { guard: 'noColoursYet', target: 'firstFlip' },
        { actions: 'notePosition', target: 'testing' },
      ],
    },
    firstFlip: {
      on: {
        flip: {
          guard: 'mayFlip',
          actions: ['turnUp', 'claimColour'],
          target: 'passing',
        },
        resign: { actions: 'giveUp', target: 'gameOver' },
        timeout: { actions: 'giveUp', target: 'gameOver' },
      },
    },
    playing: {
      on: {
        flip: {
          guard: 'mayFlip',
          actions: ['turnUp', 'forget'],
          target: 'passing',
        },
        move: [
          {
            guard: 'isStep',
            actions: 'movePiece',
            target: 'passing',
          },
          {
            guard: 'isCapture',
            actions: ['movePiece', 'forget'],
            target: 'passing',
          },
          {
            guard: 'isJump',
            actions: ['movePiece', 'forget'],
            target: 'passing',
          },
        ],
        resign: { actions: 'giveUp', target: 'gameOver' },
        timeout: { actions: 'giveUp', target: 'gameOver' },
      },
    },
    passing: {
      always: {
        actions: ['passTurn', 'notePosition'],
        target: 'testing',
      },
    },
    testing: {
      always: [
        {
          guard: 'allCaptured',
          actions: 'lastSideWins',
          target: 'gameOver',
        },
        {
          guard: 'hasNoMove',
          actions: 'stuckSideLoses',
          target: 'gameOver',
        },
        {
          guard: 'noProgress',
          actions: 'drawByCount',
          target: 'gameOver',
        },
        {
          guard: 'isRepetition',
          actions: 'drawByRepeat',
          target: 'gameOver',
        },
        { target: 'playing' },
      ],
    },
    gameOver: { tags: ['over', 'final'] },
  },
});
