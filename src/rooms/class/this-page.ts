import { onShow, type PredictionOnShow } from '../../course/on-show.svelte.ts';
import type { Question } from './messages.ts';

// What a class needs to know of the page that it is on. Each of these is reactive.

/** Lessons and games say where they are only once their script has run. */
export const isAwake = (page: string): boolean =>
  onShow.read !== undefined ||
  onShow.readPrediction !== undefined ||
  !/^(learn\/|make\/|play$)/.test(page);

export function predictionOnShow(): PredictionOnShow | undefined {
  const shown = onShow.read?.();
  if (!shown?.lesson) return onShow.readPrediction?.();
  const { lesson, text, chosen, reveal } = shown;
  return lesson.prediction && { prediction: lesson.prediction, text, chosen, reveal };
}

export function stageOnShow(): string | undefined {
  const shown = onShow.read?.();
  return shown?.lesson ? shown.beat.stage : undefined;
}

/** The play page is one page for every game. */
export const wasAskedHere = (question: Question, page: string): boolean =>
  question.page === page &&
  (question.game === undefined || question.game === onShow.read?.().session.game.id);
