import * as z from 'zod/mini';

// Requests go up, numbered, until they are done. The state comes down, and the latest wins.
// So any letter may be lost, doubled or late.

/** Devices whose sites speak different protocols say so, and nothing else. */
export const PROTOCOL = 1;

export const TIMING = { tickMs: 250, resendMs: 750, heartbeatMs: 2500, awayMs: 9000 };
export const MOST_REQUESTS = 50;

const count = z.int().check(z.nonnegative());

/**
 * Counts a page's visit, and returns a serial above any that its device has used.
 * The count skips ahead to the clock's seconds, since a browser that dies may forget its last visits.
 */
export function beginVisit(memory: { visits: number }, time: number): number {
  memory.visits = Math.max(memory.visits + 1, Math.floor(time / 1000));
  return memory.visits * 2 ** 21;
}

export const anyLetter = z.object({ protocol: z.number() });

export const guestLetter = z.object({
  protocol: z.literal(PROTOCOL),
  serial: count,
  name: z.string(),
  /** The serial of the opener's letter that its state is from. */
  has: count,
  requests: z
    .array(z.object({ number: count, request: z.unknown() }))
    .check(z.maxLength(MOST_REQUESTS)),
  leaving: z.optional(z.boolean()),
});

export const STANDINGS = ['in', 'locked', 'full', 'removed', 'closed', 'left'] as const;

export const openerLetter = z.object({
  protocol: z.literal(PROTOCOL),
  serial: count,
  standing: z.enum(STANDINGS),
  /** The number of this guest's last request that has been dealt with. */
  done: count,
  /** Each part of this guest's state that has changed after the serial `since`. */
  parts: z.record(z.string(), z.unknown()),
  since: count,
});

export type GuestLetter = z.infer<typeof guestLetter>;
export type OpenerLetter = z.infer<typeof openerLetter>;
export type Standing = OpenerLetter['standing'];

/** Someone in a room. The opener's id is `OPENER`. */
export interface Person {
  id: string;
  name: string;
  here: boolean;
}

export const OPENER = 'opener';

/** The part of the state that every room has. */
export interface Company {
  you: string;
  people: Person[];
  locked: boolean;
}

/** What a device in a room needs of the world. */
export interface Surroundings {
  send(topic: string, bytes: Uint8Array): void;
  /** Stores the device's memory. It is called before anything is sent that rests on it. */
  keep(): void;
  /** What the device shows may have changed. */
  changed(): void;
  /** Milliseconds since 1970. It never goes back while a page is open. */
  now(): number;
}
