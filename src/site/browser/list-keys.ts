import { guarded, PREFIX, spare } from './storage.ts';

/** The keys of the stored items that begin with `start`. */
export function listKeys(start: string): string[] {
  const keys = new Set([
    ...(guarded(() => Object.keys(localStorage)) ?? []),
    ...(guarded(() => Object.keys(sessionStorage)) ?? []),
    ...spare.keys(),
  ]);
  return [...keys]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}
