import { message, type Message } from '../../core/message.ts';
import type { Work } from '../../course/progress.ts';
import { endOf, readHomework, whyWork, type Homework, type Item } from '../homework.ts';
import { bySeat, keyOf, labelOf, type Student } from '../student.ts';
import type { Mark, Marked } from './marking.ts';
import { matchToRoster } from './match.ts';

/** What the teacher has said of a hand-in, by its id: whose it is, or only whether it counts. */
export type Choices = Record<string, Student | 'counted' | 'removed' | undefined>;

export interface Row {
  student: Student;
  /** The earliest first. None, for a student on the roster who has handed nothing in. */
  handIns: Marked[];
  /** For each item, the best that any of those has. */
  best: Record<string, { mark?: Mark; work: Work }>;
  why?: string;
  score?: number;
  notes: Message[];
  /** For a row that is not on the roster: the students whom it may belong to. */
  likely?: Student[];
}

export interface Gradebook {
  rows: Row[];
  /** Hand-ins that count for nobody. */
  aside: { handIn: Marked; reason: 'removed' | 'otherHomework' }[];
}

/** The homework that most hand-ins name, for a teacher who came without the link. */
export function commonestHomework(marked: Marked[]): string {
  const counts = new Map<string, number>();
  for (const { homework } of marked)
    if (homework) counts.set(homework, (counts.get(homework) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

function bestOf(handIns: Marked[], id: string): Row['best'][string] {
  const handIn =
    handIns.findLast(({ marks }) => marks[id]?.done) ??
    handIns.findLast(({ marks }) => marks[id]?.notJudged) ??
    handIns.findLast(({ work }) => work[id]?.answer);
  const prediction = handIns.map(({ work }) => work[id]?.prediction).find(Boolean);
  return { mark: handIn?.marks[id], work: { answer: handIn?.work[id]?.answer, prediction } };
}

/** A hand-in's answer to the question, or to the question as its own link worded it. */
export function whyIn({ work, homework }: Marked, why: string): { asked: string; answer?: string } {
  const answers = [why, readHomework(homework)?.why ?? why].map((asked) => ({
    asked,
    answer: whyWork(work, asked).answer,
  }));
  return answers.find(({ answer }) => answer?.trim()) ?? { asked: why };
}

function rowOf(student: Student, handIns: Marked[], homework: Homework, items: Item[]): Row {
  const best = Object.fromEntries(items.map(({ id }) => [id, bestOf(handIns, id)]));
  if (handIns.length === 0) return { student, handIns, best, notes: [message('note.missing')] };
  const scoreOf = (counted: Marked[]): number =>
    items.filter(({ id }) => counted.some(({ marks }) => marks[id]?.done)).length;
  const onTime = handIns.filter(({ time }) => !homework.due || time <= endOf(homework.due));
  const unjudged = items.filter(({ id }) => best[id].mark?.notJudged);
  const why = handIns.map((each) => whyIn(each, homework.why)).findLast(({ answer }) => answer);
  const signatures = handIns
    .map((each) => each.student)
    .filter(
      (who) =>
        keyOf({ ...who, class: student.class && who.class, seat: student.seat && who.seat }) !==
        keyOf(student),
    );
  const sameItems = ({ homework: link }: Marked): boolean =>
    readHomework(link)?.items.toSorted().join() === homework.items.toSorted().join();
  const notes = [
    unjudged.length > 0 && message('note.notJudged', { items: unjudged.map(({ title }) => title) }),
    handIns.length > 1 && message('note.several', { count: handIns.length }),
    (onTime.length === 0 || scoreOf(onTime) < scoreOf(handIns)) && message('note.late'),
    signatures.length > 0 &&
      message('note.signedAs', { who: [...new Set(signatures.map(labelOf))] }),
    !handIns.some(sameItems) && message('note.otherHomework'),
    homework.why &&
      why &&
      why.asked !== homework.why &&
      message('note.reworded', { asked: why.asked }),
  ].flatMap((note) => note || []);
  return { student, handIns, best, why: why?.answer, score: scoreOf(handIns), notes };
}

interface Desk {
  marked: Marked[];
  roster: Student[];
  choices: Choices;
  homework: Homework;
  items: Item[];
}

/** One row a student, in seat order. No hand-in lowers a mark. */
export function gradebookOf({ marked, roster, choices, homework, items }: Desk): Gradebook {
  const aside: Gradebook['aside'] = [];
  const counted: Marked[] = [];
  for (const handIn of marked.toSorted((a, b) => a.time - b.time)) {
    const choice = choices[handIn.id];
    const shares = readHomework(handIn.homework)?.items.some((id) => homework.items.includes(id));
    if (choice === 'removed') aside.push({ handIn, reason: choice });
    else if (!choice && shares === false) aside.push({ handIn, reason: 'otherHomework' });
    else counted.push(handIn);
  }

  const unassigned = counted
    .filter(({ id }) => typeof choices[id] !== 'object')
    .map(({ student }) => student);
  const matches = matchToRoster(unassigned, roster);
  const listed = new Set(roster.map(keyOf));
  const piles = new Map(
    roster.map((student) => [keyOf(student), { student, handIns: [] as Marked[] }]),
  );
  for (const handIn of counted) {
    const choice = choices[handIn.id];
    const student =
      typeof choice === 'object'
        ? choice
        : (matches.get(keyOf(handIn.student))?.student ?? handIn.student);
    const pile = piles.get(keyOf(student)) ?? { student, handIns: [] };
    piles.set(keyOf(student), pile);
    pile.handIns.push(handIn);
  }

  const rows = [...piles].map(([key, { student, handIns }]): Row => {
    const row = rowOf(student, handIns, homework, items);
    if (roster.length === 0 || listed.has(key)) return row;
    const likely = matches.get(key)?.likely ?? [];
    return { ...row, likely, notes: [message('note.notListed'), ...row.notes] };
  });
  return { rows: rows.sort((a, b) => bySeat(a.student, b.student)), aside };
}
