import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

// Old records must deal the same cards for ever: nothing here may change (docs/records.md).

/** The generator's whole state: four 32-bit words. */
export type Random = readonly number[];

/** MurmurHash3's last step, in which every bit of the input stirs every bit of the output. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

export function randomFor(seed: string, round: number): Random {
  const bytes = new TextEncoder().encode(`${seed}:${round}`);
  return [1, 2, 3, 4].map((word) =>
    bytes.reduce((hash, byte) => mix(hash ^ byte), Math.imul(word, 0x9e3779b9)),
  );
}

/** A number from 0 to `sides` - 1, and the generator after it. */
export function roll(random: Random, sides: number): { value: number; random: Random } {
  const generator = xoroshiro128plusFromState(random);
  const value = uniformInt(generator, 0, sides - 1);
  return { value, random: generator.getState() };
}

export type Picker = <Item>(items: readonly Item[]) => Item;

/** Picks one item after another, always the same ones for a seed. */
export function pickerFor(seed: string): Picker {
  const generator = xoroshiro128plusFromState(randomFor(seed, 0));
  return (items) => items[uniformInt(generator, 0, items.length - 1)];
}
