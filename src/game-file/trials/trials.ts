import { Watched } from '../../site/browser/watchdog.ts';
import type { TrialsApi } from './trials.worker.ts';
import workerUrl from './trials.worker.ts?worker&url';

export const newTrials = (): Watched<TrialsApi> => new Watched(workerUrl);
