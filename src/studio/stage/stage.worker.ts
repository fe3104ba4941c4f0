import type { Command } from '../../engine/viewer/viewer.ts';
import { exposeWithPulse, pulse } from '../../site/browser/pulse.ts';
import { Stage, type Request } from './stage.ts';

const stage = new Stage({ pulse });

const api = {
  load: (request: Request) => stage.load(request),
  run: (command: Command) => stage.run(command),
  test: () => stage.test(),
  report: (record: string) => stage.report(record),
};

export type StageApi = typeof api;

exposeWithPulse(api);
