import type { Frame, Note } from '../../engine/tracer.ts';
import type { Stop } from '../../engine/viewer/lines.ts';

export const shortName = ({ name }: Frame): string => name.replace(/^.*:/, '');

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
