import type { Sample } from '../../core/definition.ts';
import type { Picker } from '../../core/random.ts';

/** One round. A plain shuffle gives totals on both sides of 21. */
export function sample(pick: Picker): Sample {
  const draws = Array<string>(pick([1, 2, 3, 3, 4])).fill('draw');
  return { settings: {}, moves: [...draws, pick(['compare', 'compare', 'next']), 'next'] };
}
