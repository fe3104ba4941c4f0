import { draftsOf, fieldsOf, readItem, writeItem } from '../site/browser/storage.ts';

/** Where a student has got to in a lesson or an exercise. Like a draft, it is not handed in. */
export interface Place {
  read(): Record<string, unknown>;
  write(fields: object): void;
}

export function placeIn(id: string, student: string): Place {
  const key = `${draftsOf(student)}place:${id}`;
  const read = (): Record<string, unknown> => fieldsOf(readItem(key));
  return { read, write: (fields) => void writeItem(key, { v: 1, ...read(), ...fields }) };
}
