import { randomFor } from './random.ts';

/** A short name for a long text. It tells texts apart, and is no secret. */
export const fingerprintOf = (text: string): string =>
  randomFor(text, 0)
    .map((word) => (word >>> 0).toString(36))
    .join('');
