import * as z from 'zod/mini';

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

const collator = new Intl.Collator('en', { numeric: true });

export function bySeat(one: Student, other: Student): number {
  const by = (key: keyof Student): number => collator.compare(fold(one[key]), fold(other[key]));
  return by('class') || by('seat') || by('name');
}
