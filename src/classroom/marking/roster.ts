import { splitCells, type Sheet } from '../sheets.ts';
import { fold, keyOf, type Student } from '../student.ts';

/** What a column holds. A name or a class may be spread over several. */
export type Role = keyof Student | 'other';

export interface Roster {
  students: Student[];
  /** Rows among the students that lack a seat or a name, or repeat another. */
  skipped: string[];
}

export const seatIn = (cell = ''): string | undefined =>
  /^(?:#|no\.?)?0*(\d+)(?:\.0*|[號号])?$/.exec(fold(cell))?.[1];

/** Rows that grade books add to their lists. */
const NOT_STUDENTS =
  /^(date|points(possible)?|(class)?average|total|student,test|日期|分[數数]|(班[級级])?平均分?|[合總总][計计])$/;

/** A line such as "3B 7 Name" or "7. Name". */
const SPACED = /^\s*(?:(\S+)\s+)?(\p{Nd}+)[.．號号\s]*(\p{L}.*)/u;

/** A class list as it is copied from a spreadsheet, saved from one, or typed. */
export function sheetOf(text: string): Sheet {
  // With no number anywhere, a list comma parts one name from the next.
  const lines = /\p{Nd}/u.test(text) ? text : text.replaceAll('、', '\n');
  const rows = splitCells(lines.replace(/^sep=.\r?\n/, ''));
  const isSplit = 2 * rows.filter((row) => row.length > 1).length > rows.filter(String).length;
  return (isSplit ? rows : rows.map((row) => SPACED.exec(row.join(' '))?.slice(1) ?? row))
    .map((row) => row.map((cell = '') => cell.trim()))
    .filter((row) => row.some(Boolean));
}

/** The columns of each list, where several stand side by side: the first role begins each again. */
function blocksOf(roles: Role[]): number[][] {
  const first = roles.find((role) => role !== 'other');
  const blocks: number[][] = [[]];
  roles.forEach((role, column) => {
    const sofar = blocks[blocks.length - 1].map((each) => roles[each]);
    if (role === first && sofar.includes('seat') && sofar.includes('name')) blocks.push([]);
    blocks[blocks.length - 1].push(column);
  });
  return blocks;
}

/** `body` is the rows under the headings. */
export function readRoster(body: Sheet, roles: Role[]): Roster {
  const students = new Map<string, Student>();
  const skipped: string[] = [];
  for (const columns of blocksOf(roles)) {
    let group = '';
    for (const row of body.filter((row) => columns.some((column) => row[column]))) {
      const cells = (role: Role): string[] =>
        columns.filter((column) => roles[column] === role).map((column) => row[column] ?? '');
      const [seat] = cells('seat');
      const name = cells('name').join(' ').trim();
      // A row with no seat needs something else, such as an email address, to be more than a remark.
      const filled = columns.filter((column) => row[column] && roles[column] !== 'name');
      const hasPlace = seat ? /\p{Nd}/u.test(seat) : seat === undefined || filled.length > 0;
      const isStudent = name !== '' && hasPlace && !NOT_STUDENTS.test(fold(name));
      // A merged cell names the class in its first row only.
      if (isStudent) group = cells('class').join(' ').trim().normalize('NFKC') || group;
      const student = { class: group, seat: seatIn(seat) ?? seat ?? '', name };
      if (isStudent && !students.has(keyOf(student))) students.set(keyOf(student), student);
      else skipped.push(columns.flatMap((column) => row[column] || []).join(' '));
    }
  }
  return { students: [...students.values()], skipped };
}
