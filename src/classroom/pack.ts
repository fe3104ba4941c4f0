import { belongingsOf, gatherStrays } from './belongings.ts';
import type { HandIn } from './hand-in.ts';
import { writeHomework, type Homework } from './homework.ts';
import { keyOf, type Student } from './student.ts';
import { whyId, whyWork } from './why.ts';

/** For the file: all of a student's work and drafts, so that it also serves to change devices. */
export function packAll(student: Student, homework?: Homework): HandIn {
  gatherStrays();
  const link = homework ? writeHomework(homework) : '';
  return { student, homework: link, time: Date.now(), ...belongingsOf(keyOf(student)) };
}

/** For the code, which is pasted into a form: only what marking this homework reads. */
export function packHomework(student: Student, homework?: Homework): HandIn {
  const { work, ...whole } = packAll(student, homework);
  const answers = Object.entries(work).filter(([id]) => homework?.items.includes(id) ?? true);
  if (homework?.why) answers.push([whyId(work, homework), whyWork(work, homework)]);
  const plain = answers.map(([id, each]) => [id, { ...each, others: undefined }] as const);
  return { ...whole, work: Object.fromEntries(plain), drafts: undefined };
}
