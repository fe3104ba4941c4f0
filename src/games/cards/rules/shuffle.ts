import { roll, type Random } from '../../../core/random.ts';

export function shuffle(
  items: string[],
  random: Random,
): string[] {
  const mixed = [...items];
  for (let last = mixed.length - 1; last > 0; last--) {
    const pick = roll(random, last + 1);
    const picked = mixed[pick.value];
    mixed[pick.value] = mixed[last];
    mixed[last] = picked;
    random = pick.random;
  }
  return mixed;
}
