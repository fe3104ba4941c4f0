import * as z from 'zod/mini';
import { loadAllWork, removeWork, saveWork } from '../course/progress.ts';
import { draftsOf, listKeys, readItem, writeItem } from '../site/browser/storage.ts';

export const studentSchema = z.object({ class: z.string(), seat: z.string(), name: z.string() });

export type Student = z.infer<typeof studentSchema>;

/** The same text, however it was typed: case, spaces, full-width letters and leading zeros aside. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/^0+(?=\d)/, '');
}

export const keyOf = (student: Student): string =>
  JSON.stringify([student.class, student.seat, student.name].map(fold));

export const labelOf = (student: Student): string =>
  [student.class, student.seat, student.name].filter(Boolean).join(' · ');

const readStudent = (key: string): Student | undefined =>
  studentSchema.safeParse(readItem(key)).data;

export const loadStudent = (): Student | undefined => readStudent('student');

export function listStudents(): Student[] {
  return listKeys('student:')
    .flatMap((key) => readStudent(key) ?? [])
    .sort(bySeat);
}

/** From now on, work in this browser is this student's. False if storage is blocked or full. */
export function signIn(student: Student): boolean {
  const item = { v: 1, key: keyOf(student), ...student };
  return writeItem(`student:${item.key}`, item) && writeItem('student', item);
}

export const signOut = (): void => void writeItem('student', undefined);

/** Hands work and drafts over from one key to another. Nothing is removed until its copy is stored. */
export function moveWork(from: string, to: string): void {
  if (from === to) return;
  const moved = Object.entries(loadAllWork(from)).map(
    ([id, work]) => saveWork(id, work, to) && removeWork(id, from),
  );
  const [old, renamed] = [from, to].map(draftsOf);
  for (const key of listKeys(old))
    if (
      writeItem(
        key.replace(old, () => renamed),
        readItem(key),
      )
    )
      writeItem(key, undefined);
  if (moved.every(Boolean)) writeItem(`student:${from}`, undefined);
}

const collator = new Intl.Collator('en', { numeric: true });

export function bySeat(one: Student, other: Student): number {
  const by = (key: keyof Student): number => collator.compare(fold(one[key]), fold(other[key]));
  return by('class') || by('seat') || by('name');
}
