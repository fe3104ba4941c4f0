import type { Session } from '../session/session.svelte.ts';
import type { BareText, Lesson, Prediction } from './lesson.ts';
import type { StagedBeat } from './stages.ts';

export interface PredictionOnShow {
  prediction: Pick<Prediction, 'choices' | 'answer'>;
  text: Pick<BareText, 'predict' | 'choices'>;
  /** The prediction that is on the screen. Until there is one, the game is veiled. */
  chosen?: string;
  /** With no choice it veils the game again, and with an empty one it only tells the answer. */
  reveal(choice?: string): void;
}

export interface LessonOnShow extends Pick<PredictionOnShow, 'chosen' | 'reveal'> {
  lesson: Lesson;
  text: BareText;
  beats: StagedBeat[];
  beat: StagedBeat;
  show(index: number, stay?: boolean): Promise<void>;
  playOut(): void;
}

export type OnShow = { session: Session } & (LessonOnShow | { lesson?: undefined });

/** A live class loads later, if at all, and finds the page's game here. */
export const onShow: {
  read?: () => OnShow;
  /** In a studio lesson the game is each student's own, so the class shares only this. */
  readPrediction?: () => PredictionOnShow | undefined;
} = $state({});
