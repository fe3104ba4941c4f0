import { message, type Message } from '../../core/message.ts';
import type { Work } from '../../course/progress.ts';
import { endOf, readHomework, type Homework, type Item } from '../homework.ts';
import { distinct } from '../merge.ts';
import { bySeat, keyOf, labelOf, type Student } from '../student.ts';
import { whyWork } from '../why.ts';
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
  /** Each different answer to the question, the fullest first. */
  why: string[];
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
function whyIn(
  { work, homework: link }: Marked,
  homework: Homework,
): { asked: string; answer?: string } {
  const answers = [homework, readHomework(link) ?? homework].map((each) => ({
    asked: each.why,
    answer: whyWork(work, each).answer,
  }));
  return answers.find(({ answer }) => answer?.trim()) ?? { asked: homework.why };
}

function rowOf(student: Student, handIns: Marked[], homework: Homework, items: Item[]): Row {
  const best = Object.fromEntries(items.map(({ id }) => [id, bestOf(handIns, id)]));
  if (handIns.length === 0)
    return { student, handIns, best, why: [], notes: [message('note.missing')] };
  const scoreOf = (counted: Marked[]): number =>
    items.filter(({ id }) => counted.some(({ marks }) => marks[id]?.done)).length;
  const onTime = handIns.filter(({ time }) => !homework.due || time <= endOf(homework.due));
  const unjudged = items.filter(({ id }) => best[id].mark?.notJudged);
  const answers = handIns.map((each) => whyIn(each, homework));
  const reworded = homework.why && answers.find(({ asked }) => asked !== homework.why);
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
    reworded && message('note.reworded', { asked: reworded.asked }),
  ].flatMap((note) => note || []);
  return {
    student,
    handIns,
    best,
    why: distinct(answers.map(({ answer }) => answer)),
    score: scoreOf(handIns),
    notes,
  };
}

/** A teacher may have added or dropped an item, or moved the date. With both changed, it is another homework. */
function isForAnother({ homework: link }: Marked, { items, due }: Homework): boolean {
  const its = readHomework(link);
  if (!its) return false;
  const shared = its.items.filter((id) => items.includes(id)).length;
  if (shared < Math.min(its.items.length, items.length)) return true;
  return its.items.length !== items.length && its.due !== '' && due !== '' && its.due !== due;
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
    if (choice === 'removed') aside.push({ handIn, reason: choice });
    else if (!choice && isForAnother(handIn, homework))
      aside.push({ handIn, reason: 'otherHomework' });
    else counted.push(handIn);
  }

  const listed = new Set(roster.map(keyOf));
  const signatureOf = ({ id, student }: Marked): Student =>
    typeof choices[id] === 'object' ? choices[id] : student;
  /** Otherwise it is matched: an assignment too, if the roster has since been retyped. */
  const isSettled = (handIn: Marked): boolean =>
    typeof choices[handIn.id] === 'object' &&
    (listed.has(keyOf(signatureOf(handIn))) ||
      keyOf(signatureOf(handIn)) === keyOf(handIn.student));
  const matches = matchToRoster(
    counted.filter((handIn) => !isSettled(handIn)).map(signatureOf),
    roster,
  );
  const piles = new Map(
    roster.map((student) => [keyOf(student), { student, handIns: [] as Marked[] }]),
  );
  for (const handIn of counted) {
    const signed = signatureOf(handIn);
    const student = isSettled(handIn) ? signed : (matches.get(keyOf(signed))?.student ?? signed);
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
