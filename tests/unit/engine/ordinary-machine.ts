import { and, assign, not, raise, setup } from 'xstate';

// XState as its own documentation writes it, and as none of our games does.
export const machine = setup({
  guards: {
    isLow: ({ context }) => context.n < 3,
    atLeast: ({ context }, { least }) => context.n >= least,
  },
  actions: {
    add: assign({ n: ({ context }, { by }) => context.n + by }),
    countVisit: assign({ visits: ({ context }) => context.visits + 1 }),
  },
}).createMachine({
  context: ({ input }) => input,
  initial: 'counting',
  states: {
    counting: {
      entry: 'countVisit',
      on: {
        one: { guard: 'isLow', actions: { type: 'add', params: { by: 1 } } },
        two: { guard: 'isLow', actions: { type: 'add', params: { by: 2 } } },
        pass: {},
        zero: { guard: ({ context }) => context.n > 0, actions: assign({ n: 0 }) },
        rest: { guard: { type: 'atLeast', params: { least: 2 } }, target: 'resting' },
        hurry: { actions: raise({ type: 'rest' }) },
        stop: {
          guard: and([not('isLow'), { type: 'atLeast', params: { least: 4 } }]),
          target: 'done',
        },
      },
    },
    resting: {
      exit: assign({ n: 1 }),
      on: { wake: 'counting' },
    },
    done: { type: 'final' },
  },
});
