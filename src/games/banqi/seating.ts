import type { Seating } from '../../site/game-ui.ts';
import { playerOf } from './explain.ts';
import { readSetup, writeSetup } from './notation.ts';
import type { Banqi } from './rules/types.ts';

export const seating: Seating<Banqi> = {
  sizes: [2],
  inTurn: ({ context }) => playerOf(context, context.turn),
  settingsFor(rules, { players, minutes }) {
    const setup = readSetup(rules);
    return writeSetup({
      ...setup,
      hidden: [],
      options: { ...setup.options, clock: minutes || 'none' },
      names: players.map(({ name }) => name),
      computer: players.flatMap(({ computer }, seat) => (computer ? seat + 1 : [])),
      used: players.map(({ secondsUsed }) => secondsUsed),
    });
  },
  barred: ['resign', 'timeout'],
  givingUp: { resigned: 'resign', timedOut: 'timeout' },
};
