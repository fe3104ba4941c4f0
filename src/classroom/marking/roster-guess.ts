import type { Sheet } from '../sheets.ts';
import { fold } from '../student.ts';
import { seatIn, type Role } from './roster.ts';

// A first reading of a roster. The page shows it, and the teacher corrects it.

export interface Guess {
  headings?: string[];
  /** The rows that may be students. */
  body: Sheet;
  roles: Role[];
}

const HEADINGS = {
  year: /^(year|年[級级])$/,
  class: /^(class(name)?|form|groups?|homeroom|section|班[級级別别]?(名[稱称])?)$/,
  seat: /^(seat(no|number)?|class(no|number)|座位?[號号]碼?)$/,
  number: /^((student)?(no|number|id(number)?)|#|[學学編编序][號号]|[號号][碼码]?)$/,
  name: /^((student|pupil|full|english|chinese)?name|student|(學生|学生|中文)?姓名|學生|学生)$/,
  namePart: /^((first|last|given|family|sur)name|名字?|姓氏?)$/,
};

function columnsHeaded(row: string[], heading: RegExp): number[] {
  return row.flatMap((cell, column) => {
    const whole = fold(cell).replace(/[_.:()/]|(?<=.)#/g, '');
    // A heading in two languages goes by its Chinese.
    return [whole, whole.replace(/[a-z]/g, '')].some((each) => heading.test(each)) ? [column] : [];
  });
}

function rolesByHeading(row: string[]): Role[] | undefined {
  const [year, group, seat, number, name, parts] = Object.values(HEADINGS).map((heading) =>
    columnsHeaded(row, heading),
  );
  /** The first, and any with the very same heading: those belong to lists side by side. */
  const first = (columns: number[]): number[] =>
    columns.filter((column) => row[column] === row[columns[0]]);
  const names = parts.length > 1 || name.length === 0 ? parts : first(name);
  const seats = first(seat.length > 0 ? seat : number);
  const classes = [...first(year), ...first(group)];
  if (names.length === 0) return undefined;
  return row.map((_, column) => {
    if (names.includes(column)) return 'name';
    return seats.includes(column) ? 'seat' : classes.includes(column) ? 'class' : 'other';
  });
}

/** Names are the words that differ most. Seats are the small numbers beside them, and the class comes before. */
function rolesByContent(body: Sheet, width: number): Role[] {
  const columns = Array.from({ length: width }, (_, column) => column);
  const cellsOf = (column: number): string[] => body.flatMap((row) => row[column] || []);
  const variety = (column: number, fits: (cell: string) => boolean): number =>
    new Set(cellsOf(column).filter(fits)).size;
  const best = (among: number[], fits: (cell: string) => boolean): number | undefined =>
    among
      .filter((column) => variety(column, fits) > 0)
      .sort((a, b) => variety(b, fits) - variety(a, fits))[0];
  const isSmall = (cell: string): boolean => Number(seatIn(cell)) < 100;
  const isName = (cell: string): boolean => !/[\d@]|^[男女]$|[班级級]$/.test(fold(cell));

  const name =
    best([...columns.filter((column) => variety(column - 1, isSmall) > 0), ...columns], isName) ??
    width;
  const before = columns.slice(0, name).reverse();
  const seat =
    best(before, isSmall) ??
    // After the name, numbers are marks unless they count from 1.
    columns.find((column) => seatIn(cellsOf(column)[0]) === '1' && variety(column, isSmall) > 1) ??
    best(before, (cell) => Number(seatIn(cell)) > 9999);
  const group = before.find((column) => column < (seat ?? width) && cellsOf(column).length > 0);
  // As in "Lee, Ann".
  if (width === 2 && columns.every((column) => cellsOf(column).every(isName)))
    return ['name', 'name'];
  const roles = columns.map((column): Role => {
    if (column === name) return 'name';
    return column === seat ? 'seat' : column === group ? 'class' : 'other';
  });
  if (seat === undefined) return roles;
  // A list in blocks side by side repeats its columns, and goes on counting.
  const size = Math.max(name, seat) + 1;
  const goesOn = Number(cellsOf(seat + size)[0]) === Number(cellsOf(seat).at(-1)) + 1;
  return goesOn && variety(name + size, isName) > 0
    ? columns.map((column) => roles[column % size])
    : roles;
}

export function guessRoster(sheet: Sheet): Guess {
  const width = sheet.reduce((most, row) => Math.max(most, row.length), 0);
  const rows = sheet.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''));
  const top = rows.findIndex(rolesByHeading);
  const roles = top >= 0 && rolesByHeading(rows[top]);
  if (roles) {
    const body = rows.slice(top + 1).filter((row) => row.join() !== rows[top].join());
    return { headings: rows[top], body, roles };
  }
  // A title has one cell.
  const start = rows.findIndex((row) => row.filter(Boolean).length > 1);
  const body = rows.slice(Math.max(start, 0));
  return { body, roles: rolesByContent(body, width) };
}
