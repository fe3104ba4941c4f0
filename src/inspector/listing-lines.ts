import type { Listing } from '../engine/code.ts';
import type { Frame, Note } from '../engine/tracer.ts';
import type { Stop } from '../engine/viewer/lines.ts';
import { EXPLAINED } from '../source/explained.ts';

export interface Piece {
  text: string;
  kind: string;
  syntax?: string;
  /** Only the first of each syntax in a listing is a stop for the Tab key. */
  first?: boolean;
}

export function piecesOf({ text, kinds }: Listing): Piece[][] {
  const seen = new Set<string>();
  const kindLines = kinds.split('\n');
  return text.split('\n').map((line, row) =>
    [...kindLines[row].matchAll(/(.)\1*/g)].map(({ 0: run, 1: letter, index }): Piece => {
      const text = line.slice(index, index + run.length);
      const kind = letter.toLowerCase();
      if (kind === letter) return { text, kind };
      const first = !seen.has(text);
      seen.add(text);
      return { text, kind, syntax: EXPLAINED.get(text), first };
    }),
  );
}

/** What is known about a line that ran. */
export interface Mark {
  notes: Note[];
  calls: Frame[];
  current?: boolean;
}

/** The lines that have run by a stop, each with its latest values. */
export function marksOf(
  frame: Frame,
  { run: upTo, pending }: Omit<Stop, 'path'>,
): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  const runs = upTo === undefined ? frame.runs : frame.runs.slice(0, upTo + 1);
  runs.forEach((run, index) => {
    const current = index === upTo;
    // A new pass wipes the last one's values. Its lines stay lit only when the whole call is shown.
    for (let line = run.line; line <= (run.loopEnd ?? 0); line++) {
      if (upTo === undefined && marks.has(line)) marks.set(line, { notes: [], calls: [] });
      else marks.delete(line);
    }
    for (let line = run.line; line <= run.lastLine; line++) {
      const notes = current && pending ? [] : run.notes.filter((note) => note.line === line);
      // In machine.ts, a guard and the actions after it can share a line.
      const earlier = frame.name.startsWith('machine:') ? (marks.get(line)?.calls ?? []) : [];
      marks.set(line, {
        notes,
        calls: [...earlier, ...(line === run.lastLine ? run.calls : [])],
        current,
      });
    }
  });
  return marks;
}
