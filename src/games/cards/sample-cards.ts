import type { Picker } from '../../core/random.ts';
import { RANKS } from './rules/cards.ts';

const LOW_RANKS = RANKS.slice(0, 5);

/** Ranks to deal first. Few ranks and low ones give the pairs, aces and long hands that a shuffle seldom does. */
export function sampleStack(pick: Picker, length: number, mostOfARank: number): string {
  const pool = pick([
    RANKS,
    LOW_RANKS,
    ['A', 'A', pick(LOW_RANKS)],
    ['A', '10', pick(RANKS)],
    ['A', pick(LOW_RANKS), pick(RANKS)],
  ]);
  const stack: string[] = [];
  for (let place = 0; place < length; place++) {
    const rank = pick(pool);
    if (stack.filter((other) => other === rank).length < mostOfARank) stack.push(rank);
  }
  return stack.join(',');
}
