import { Watched } from '../../site/browser/watchdog.ts';
import type { StageApi } from './stage.worker.ts';
import workerUrl from './stage.worker.ts?worker&url';

export const newStageWorker = (): Watched<StageApi> => new Watched(workerUrl);
