import { readFields } from '../core/fields.ts';

/** The pages that open any record: to play, for a projector, and for another site's frame. */
export const SCREENS = ['play', 'present', 'embed'] as const;
export type Screen = (typeof SCREENS)[number];

/** A way to begin, as the "New game" list shows it. Its record has no seed. */
export interface Start {
  id: string;
  game: string;
  name: string;
  about: string;
  record: string;
  /** Its rules are those of the one before it. */
  sameRules?: boolean;
}

/** Easy to read out: no 0, 1, l or o. */
const LETTERS = 'abcdefghijkmnpqrstuvwxyz23456789';

export function makeUpSeed(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => LETTERS[byte % LETTERS.length])
    .join('');
}

/** A record with neither seed nor moves is a new game, and gets a shuffle of its own. */
export function withSeed(text: string): string {
  const fields = readFields(text);
  if (fields.some(([key]) => /^(seed|moves)$/i.test(key))) return text;
  return [...fields, ['seed', makeUpSeed()]].map((field) => field.join('=')).join('&');
}
