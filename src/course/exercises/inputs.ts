import { isCompound, keyPath } from './difference.ts';

/**
 * The small parts of a call's inputs that a rule reads, by their paths: `options.values`.
 * `reads` are the names that the rule mentions.
 */
export function inputsOf(
  params: string[],
  args: unknown[],
  reads: string[],
): [path: string, value: unknown][] {
  function partsOf(path: string, value: unknown): [string, unknown][] {
    if (!isCompound(value)) return [[path, value]];
    return Object.entries(value)
      .filter(([key]) => Array.isArray(value) || reads.includes(key))
      .flatMap(([key, part]) => partsOf(keyPath(path, key), part));
  }
  return args.flatMap((value, index) => partsOf(params[index] ?? '', value));
}
