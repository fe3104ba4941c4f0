import type { Translate } from '../site/language/translate.ts';

/** What a lesson may ask of the workshop beside it. */
export interface WorkshopApi {
  /** It has the words of the file's programming language. */
  t: Translate;
  literal(value: unknown): string;
  code(): string;
  record(): string;
  /** Replaces the text, and keeps the one that was there as a version. */
  restore(code: string): void;
  /** Brings it into view, where it lies below the text. */
  show(): void;
  /** Puts a record on the table, and shows it. */
  inspect(record: string): Promise<void>;
  /** The same, with the file's strategy in the code path. */
  inspectStrategy(record: string): Promise<void>;
}
