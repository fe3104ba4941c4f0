import * as tracer from '../engine/tracer.ts';

/** The trace of an endless loop is cut short, long before it could weigh on the page. */
const MOST = { reports: 3000, letters: 300_000 };

export interface Relay {
  /** Passes on one report of `size` letters, and says whether more are wanted. */
  take(kind: string, details: unknown[], size: number): boolean;
  /** Ends the calls that a fault left open. */
  close(): void;
}

/**
 * Passes what a student's code says of itself on to the tracer. Only lines that it has get
 * through, and only the functions that have a name in `listings`.
 */
export function relaysFor(lines: number, listings: Map<string, string>): () => Relay {
  const lineOf = (said: unknown): number =>
    Math.min(Math.max(Math.floor(Number(said)) || 1, 1), lines);

  return () => {
    const leavers: ((result: unknown) => void)[] = [];
    const spent = { reports: 0, letters: 0 };

    function pass(kind: string, [first, second, third]: unknown[]): void {
      if (kind === 'run') tracer.run(lineOf(first), lineOf(second));
      if (kind === 'pass') tracer.pass(lineOf(first));
      if (kind === 'operand') tracer.operand(first);
      if (kind === 'compare') tracer.compare(lineOf(first), String(second), Boolean(third));
      if (kind === 'test') tracer.test(lineOf(first), second);
      if (kind === 'give') tracer.give(first);
      if (kind === 'set' && first !== 'console') tracer.set(String(first), second);
      if (kind === 'leave') leavers.pop()?.(first);
      const listing = kind === 'enter' && listings.get(String(first));
      if (listing) leavers.push(tracer.enter(listing, [second].flat()));
    }

    return {
      take(kind, details, size) {
        spent.reports += 1;
        spent.letters += size;
        const wanted = spent.reports <= MOST.reports && spent.letters <= MOST.letters;
        if (wanted) pass(kind, details);
        return wanted;
      },
      close: () => leavers.reverse().forEach((leave) => leave(undefined)),
    };
  };
}
