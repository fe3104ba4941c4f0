import type { Part } from './parts.ts';

// What the live table and its still picture share.

/** Each face's pips, as places on a grid of three by three. */
export const FACES = ['', '4', '26', '246', '0268', '02468', '023568'];

/** Each player's colour, and a mark on it, so that colour is never needed. */
export const DISCS = [
  ['#d8402f', 'M0-9a9 9 0 1 0 .01 0z'],
  ['#f6c453', 'M0-10 3-3l7 .5-5.5 5L6 9.5 0 5.5l-6 4 1.5-7L-10-2.5-3-3z'],
  ['#4f8fe6', 'M-7-7h14v14H-7z'],
  ['#f4efe2', 'M0-9 9 7H-9z'],
  ['#b070d8', 'M0-10 9 0 0 10-9 0z'],
  ['#3a4148', 'M-9 0H9M0-9V9'],
];

const familyOf = ({ part }: Part): string | undefined =>
  ({ button: 'moves', number: 'moves', score: 'scores' })[part as string];

/** Buttons that follow one another share a row, and so do scores. */
export function linesOf(parts: Part[]): Part[][] {
  const lines: Part[][] = [];
  for (const part of parts) {
    const line = lines.at(-1);
    if (line && familyOf(part) && familyOf(part) === familyOf(line[0])) line.push(part);
    else lines.push([part]);
  }
  return lines;
}
