import * as z from 'zod/mini';
import { storedMessage } from '../../storage/stored-message.ts';

const MAX_MATCHES = 12;

/** A match that a project's strategy has played. It is kept for the report. */
export const matchSchema = z.object({
  opponent: storedMessage,
  /** The fingerprint of the text that played. */
  of: z.string(),
  time: z.number(),
  games: z.number(),
  wins: z.number(),
  draws: z.number(),
  seats: z.number(),
});

export type KeptMatch = z.infer<typeof matchSchema>;

/** The latest of both lists, newest first. */
export function mergeMatches(
  one: KeptMatch[] = [],
  other: KeptMatch[] = [],
): KeptMatch[] | undefined {
  const byTime = new Map([...one, ...other].map((match) => [match.time, match]));
  const all = [...byTime.values()].sort((first, second) => second.time - first.time);
  return all.length > 0 ? all.slice(0, MAX_MATCHES) : undefined;
}
