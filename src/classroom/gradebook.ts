import Papa from 'papaparse';
import { message, type Message } from '../core/message.ts';
import type { Translate } from '../site/language/translate.ts';
import { endOf, whyId, writeHomework, type Homework, type Item } from './homework.ts';
import type { Mark, Marked } from './marking.ts';
import { bySeat, fold, keyOf, labelOf, type Student } from './student.ts';

export interface Row {
  student: Student;
  /** Missing for a student on the roster who has handed nothing in. */
  handIn?: Marked;
  score?: number;
  notes: Message[];
}

/** What must agree for a hand-in to be a listed student's, surest first. */
const MATCHES: (keyof Student)[][] = [
  ['class', 'seat', 'name'],
  ['seat', 'name'],
  ['class', 'name'],
  ['class', 'seat'],
];

/** The listed student for each one that handed in, by key. A looser match never takes a place already filled. */
function matchToRoster(typed: Student[], roster: Student[]): Map<string, Student> {
  const matched = new Map<string, Student>();
  const classless = roster.every((student) => student.class === '');
  for (const parts of MATCHES) {
    const sign = (student: Student): string =>
      parts.map((part) => (classless && part === 'class' ? '' : fold(student[part]))).join('\n');
    const taken = new Set(parts.length === 3 || parts[0] === 'seat' ? [] : matched.values());
    const listed = new Map<string, Student | undefined>();
    for (const student of roster)
      listed.set(sign(student), listed.has(sign(student)) ? undefined : student);
    for (const student of typed.filter((student) => !matched.has(keyOf(student)))) {
      const found = listed.get(sign(student));
      if (!found || taken.has(found)) continue;
      matched.set(keyOf(student), found);
      if (!parts.includes('name')) taken.add(found);
    }
  }
  return matched;
}

/** The homework that most hand-ins name, for a teacher who came without the link. */
export function commonestHomework(marked: Marked[]): string {
  const counts = new Map<string, number>();
  for (const { homework } of marked)
    if (homework) counts.set(homework, (counts.get(homework) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

/** One row a student, in seat order. */
export function rowsOf(
  marked: Marked[],
  roster: Student[],
  homework: Homework,
  items: Item[],
): Row[] {
  const matched = matchToRoster(
    marked.map(({ student }) => student),
    roster,
  );
  const piles = new Map(
    roster.map((student) => [keyOf(student), { student, handIns: [] as Marked[] }]),
  );
  for (const handIn of marked.toSorted((a, b) => a.time - b.time)) {
    const student = matched.get(keyOf(handIn.student)) ?? handIn.student;
    const pile = piles.get(keyOf(student)) ?? { student, handIns: [] };
    piles.set(keyOf(student), pile);
    // The same hand-in may come twice, as a file and as a code.
    if (pile.handIns.at(-1)?.time !== handIn.time) pile.handIns.push(handIn);
  }
  return [...piles.values()]
    .map(({ student, handIns }): Row => {
      const handIn = handIns.at(-1);
      if (!handIn) return { student, notes: [message('note.missing')] };
      const signed = { ...handIn.student, class: student.class && handIn.student.class };
      const unjudged = items.filter(({ id }) => handIn.marks[id]?.notJudged);
      const notes = [
        unjudged.length > 0 &&
          message('note.notJudged', { items: unjudged.map(({ title }) => title) }),
        handIns.length > 1 &&
          message('note.later', { count: handIns.length, source: handIn.source }),
        homework.due !== '' && handIn.time > endOf(homework.due) && message('note.late'),
        roster.length > 0 && !matched.has(keyOf(handIn.student)) && message('note.notListed'),
        keyOf(signed) !== keyOf(student) &&
          message('note.signedAs', { who: labelOf(handIn.student) }),
        handIn.homework !== writeHomework(homework) && message('note.otherHomework'),
      ];
      return {
        student,
        handIn,
        score: items.filter(({ id }) => handIn.marks[id]?.done).length,
        notes: notes.filter((note) => note !== false),
      };
    })
    .sort((a, b) => bySeat(a.student, b.student));
}

/** What a spreadsheet would take for a formula, or a class such as 3-1 that it would take for a date. */
const NOT_TEXT = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]|^\d+[-/]\d+$/;

/** An answer that could not be judged gets an empty cell, not a nought. */
const pointFor = (mark?: Mark): number | undefined =>
  mark?.notJudged ? undefined : Number(mark?.done ?? false);

export function writeCsv(rows: Row[], { why }: Homework, items: Item[], t: Translate): string {
  const fields = [
    ...['class', 'seat', 'name'].map((part) => t(`student.${part}`)),
    t('mark.score'),
    t('mark.outOf'),
    ...items.map(({ title }) => title),
    ...(why ? [why] : []),
    t('mark.notes'),
  ];
  const data = rows.map(({ student, handIn, score, notes }) => [
    ...[student.class, student.seat, student.name, score, items.length],
    ...items.map(({ id }) => handIn && pointFor(handIn.marks[id])),
    ...(why ? [handIn?.work[whyId(why)]?.answer] : []),
    notes.map((note) => t(note)).join(' '),
  ]);
  // Without the byte-order mark, Excel misreads Chinese.
  return `\uFEFF${Papa.unparse([fields, ...data], { escapeFormulae: NOT_TEXT })}\r\n`;
}
