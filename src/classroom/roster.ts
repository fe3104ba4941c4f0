import Papa from 'papaparse';
import { fold, keyOf, type Student } from './student.ts';

export interface Roster {
  students: Student[];
  /** Rows among the students that have no seat number or no name. */
  skipped: string[];
}

/** The columns of each part. A name may be spread over several. */
type Columns = Record<keyof Student, number[]>;

const HEADINGS = {
  year: /^(year|grade|年[級级])$/,
  class: /^(class(name|no\.?)?|form|group|homeroom|section|班[級级別别]?(名[稱称])?)$/,
  seat: /^(seat(no\.?|number|#)?|座位?[號号]碼?)$/,
  name: /^((student|pupil|full|first|last|given|family|sur)?name|student|(學生|学生)?姓名|名字|姓|名|學生|学生)$/,
  /** Stands in for the seat where there is no such column. */
  number: /^((student)?(no\.?|number|id)|#|[學学編编序][號号]|[號号][碼码]?)$/,
};

function seatIn(cell = ''): string | undefined {
  return /^(?:#|no\.?)?0*(\d+)(?:\.0*|[號号])?$/.exec(fold(cell))?.[1];
}

function columnsByHeading(row: string[]): Columns | undefined {
  const find = (heading: RegExp): number[] =>
    row.flatMap((cell, column) => (heading.test(fold(cell).replaceAll('_', '')) ? [column] : []));
  const [seat, name] = [
    [...find(HEADINGS.seat), ...find(HEADINGS.number)].slice(0, 1),
    find(HEADINGS.name),
  ];
  return seat.length > 0 && name.length > 0
    ? {
        class: [HEADINGS.year, HEADINGS.class].flatMap((heading) => find(heading).slice(0, 1)),
        seat,
        name,
      }
    : undefined;
}

/** With no headings: seats are small numbers that differ, names are words that differ, and a class repeats. */
function columnsByContent(all: string[][]): Columns {
  const rows = all.filter((row) => row.some(seatIn) && row.filter(Boolean).length > 1);
  const columns = Array.from(
    { length: Math.max(0, ...rows.map((row) => row.length)) },
    (_, column) => column,
  );
  const variety = (column: number, fits: (cell: string) => unknown): number =>
    new Set(rows.map((row) => row[column] ?? '').filter(fits)).size;
  const best = (fits: (cell: string) => unknown): number[] =>
    columns
      .filter((column) => variety(column, fits) > 0)
      .sort((a, b) => variety(b, fits) - variety(a, fits) || b - a)
      .slice(0, 1);
  const small = best((cell) => Number(seatIn(cell)) < 100);
  const seat = small.length > 0 ? small : best(seatIn);
  const name = best((cell) => cell && !/[\d@]/.test(fold(cell)));
  return {
    class: columns
      .filter((column) => column < seat[0] && column !== name[0] && variety(column, Boolean) > 0)
      .slice(-1),
    seat,
    name,
  };
}

function rowsOf(text: string): string[][] {
  // A title row misleads a guess by columns, so the delimiter is the one found on most lines.
  const lines = text.replace(/[，；]/g, ',').split(/\r\n?|\n/);
  const count = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const [delimiter] = ['\t', ';', ',', '、'].sort((a, b) => count(b) - count(a));
  const spaced = lines.filter((line) => /\S\s+\S/.test(line)).length;
  const rows =
    count(delimiter) * 2 > spaced
      ? Papa.parse<string[]>(lines.join('\n'), { delimiter }).data
      : lines.map(
          (line) =>
            /^\s*(?:(\S+)\s+)?(\p{Nd}+)[.．號号\s]*(\p{L}.*)/u.exec(line)?.slice(1) ?? [line],
        );
  return rows.map((row) => row.map((cell = '') => cell.trim())).filter((row) => row.some(Boolean));
}

/** A list printed as two or three blocks side by side, put back into one. */
function unfold(rows: string[][]): string[][] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const full = rows.filter((row) => row.length === width && row.every(Boolean) && row.some(seatIn));
  const kinds = (row: string[]): string => row.map((cell) => (seatIn(cell) ? 'n' : 'w')).join('');
  const repeats = (size: number): boolean =>
    full.every((row) => kinds(row) === kinds(row.slice(0, size)).repeat(width / size));
  const heading = rows.find(columnsByHeading);
  const names = full.flatMap((row) => row.filter((cell) => !/\d/.test(fold(cell))));
  const guessed =
    full.length > 0 && names.length > full.length && new Set(names).size === names.length
      ? [2, 3].find((size) => size < width && repeats(size))
      : undefined;
  const size = (heading ? heading.indexOf(heading[0], 1) : guessed) ?? -1;
  if (size < 2) return rows;
  const blocks = Array.from({ length: Math.ceil(width / size) }, (_, block) =>
    rows.map((row) => row.slice(block * size, (block + 1) * size)),
  );
  return blocks.flat().filter((row) => row.some(Boolean));
}

/** Reads a class list as it is copied from a spreadsheet, or saved from one. */
export function readRoster(text: string): Roster {
  const rows = unfold(rowsOf(text));
  const heading = rows.findIndex(columnsByHeading);
  const columns = columnsByHeading(rows[heading] ?? []) ?? columnsByContent(rows);
  const students = new Map<string, Student>();
  const skipped: string[] = [];
  let group = '';
  for (const row of rows.slice(heading + 1).filter((row) => !columnsByHeading(row))) {
    const cell = (part: keyof Student): string =>
      columns[part]
        .map((column) => row[column] ?? '')
        .join(' ')
        .trim();
    const [seat, name] = [seatIn(cell('seat')), cell('name')];
    if (seat && name) {
      // A merged cell names the class in its first row only.
      group = cell('class').normalize('NFKC') || group;
      const student = { class: group, seat, name };
      students.set(keyOf(student), student);
    } else if (students.size > 0 || heading >= 0) {
      skipped.push(row.filter(Boolean).join(' '));
    }
  }
  return { students: [...students.values()], skipped };
}
