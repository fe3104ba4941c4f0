import type { Locale } from '../../site/language/locale.ts';

/** A lesson or an exercise that is done in the studio. */
export interface StudioTask {
  /** Its folder in content/make/. */
  id: string;
  /** A `strategy` is a lesson whose task is to write a computer player. */
  kind: 'lesson' | 'exercise' | 'strategy';
  /** For a strategy, the file of the player that it is judged against. */
  opponent?: string;
  /** The record and the tab that it opens on. */
  record: string;
  view: string;
  prediction?: { choices: string[]; answer: string };
}

export interface TaskText {
  locale: Locale;
  title: string;
  idea: string;
  /** Each of these is HTML. */
  intro: string;
  predict: string;
  see: string;
  change: string;
  task: string;
  hints: string[];
  /** The prediction's choices, in words. */
  choices: string[];
}

/** Its key among a student's work and drafts, and in a homework's link. */
export const taskWorkId = (task: string): string => `make:${task}`;
