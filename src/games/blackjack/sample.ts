import type { Sample } from '../../core/definition.ts';
import type { Picker } from '../../core/random.ts';
import { sampleStack } from '../cards/sample-cards.ts';
import { CHOICE_KEYS, CHOICES } from './tables.ts';

const FIRST_CHOICES = ['stand', 'hit', 'hit', 'double', 'split', 'surrender'];

/** A round or two, under any mix of the options. */
export function sample(pick: Picker): Sample {
  const options = CHOICE_KEYS.map((key) => [key, String(pick<string | number>(CHOICES[key]))]);
  const decks = pick(['1', 'endless', 'endless']);
  const seats = pick([1, 1, 1, 1, 1, 1, 1, 2, 3, 4]);
  const unit = pick([1, 5, 10]);
  const chips = unit * pick([1, 2, 3, 10]) + pick([0, 0, 1]);
  const bet = unit * pick([0, 1, 2, 3, 7]) + pick([0, 0, 0, -1, 1]);
  const choices = [pick(FIRST_CHOICES), ...Array<string>(pick([0, 0, 1, 2, 3])).fill('hit')];
  const round = [
    ...Array<string>(seats).fill('deal'),
    ...choices,
    ...Array<string>(seats + 1).fill('stand'),
    'next',
  ];
  return {
    settings: {
      ...Object.fromEntries(options),
      decks,
      unit: String(unit),
      chips: String(chips),
      seats: String(seats),
      cards: sampleStack(pick, 12, decks === '1' ? 4 : Infinity),
    },
    moves: [`bet${Math.max(bet, 0)}`, ...round, ...pick([[], [], [], [], round])],
  };
}
