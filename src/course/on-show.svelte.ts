import type { Session } from '../session/session.svelte.ts';
import type { BareText, Lesson } from './lesson.ts';
import type { StagedBeat } from './stages.ts';

export interface LessonOnShow {
  lesson: Lesson;
  text: BareText;
  beats: StagedBeat[];
  beat: StagedBeat;
  /** The prediction that is on the screen. Until there is one, the game is veiled. */
  chosen?: string;
  show(index: number, stay?: boolean): Promise<void>;
  /** With no choice it veils the game again, and with an empty one it only tells the answer. */
  reveal(choice?: string): void;
  playOut(): void;
}

export type OnShow = { session: Session } & (LessonOnShow | { lesson?: undefined });

/** The game on this page. A live class loads later, if at all, and finds it here. */
export const onShow: { read?: () => OnShow } = $state({});
