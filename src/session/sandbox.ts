import { Watched } from '../site/browser/watchdog.ts';
import type { SandboxApi } from './sandbox.worker.ts';
import workerUrl from './sandbox.worker.ts?worker&url';

/** The worker that runs changed rules and the judge. */
export class Sandbox extends Watched<SandboxApi> {
  constructor() {
    super(workerUrl);
  }
}
