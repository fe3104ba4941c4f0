import type { Listing } from '../../engine/code.ts';
import { EXPLAINED } from '../../source/explained.ts';

// Lines of code are written as HTML, since a step would otherwise make some eighty elements one by one.

const escape = (text: string): string =>
  text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * One line, coloured. Syntax that can be explained is a button, and so is the name of each of
 * the `calls` that the line made. `linked` gives the places in that list that were found.
 */
export function lineHtml(
  { text, kinds }: Listing,
  row: number,
  calls: string[],
): { html: string; linked: number[] } {
  const line = text.split('\n')[row];
  const linked: number[] = [];
  const html = kinds.split('\n')[row].replace(/(.)\1*/g, (run, letter: string, at: number) => {
    const piece = line.slice(at, at + run.length);
    const kind = letter.toLowerCase();
    const call = calls.findIndex(
      (name, index) => name === piece.replaceAll("'", '') && !linked.includes(index),
    );
    if (call >= 0) {
      linked.push(call);
      return `<button class="call" data-call="${call}">${escape(piece)}</button>`;
    }
    if (kind === letter)
      return /[ksftc]/.test(kind) ? `<span class="${kind}">${escape(piece)}</span>` : escape(piece);
    // Only the first of each in a listing is a stop for the Tab key.
    const first = text.split('\n').findIndex((other) => other.includes(piece)) === row;
    return `<button class="${kind}" data-syntax="${EXPLAINED.get(piece)}" tabindex="${first ? 0 : -1}">${escape(piece)}</button>`;
  });
  return { html, linked };
}
