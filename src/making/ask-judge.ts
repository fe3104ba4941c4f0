import { Refusal } from '../core/message.ts';
import type { Standard } from '../game-file/judge/facts.ts';
import type { Verdict } from '../game-file/judge/judge.ts';
import { pathTo } from '../site/browser/links.ts';
import { newStageWorker } from '../studio/stage/stage-worker.ts';

const worker = newStageWorker();
const standards = new Map<string, Standard>();

async function standardOf(task: string): Promise<Standard> {
  try {
    const standard =
      standards.get(task) ??
      ((await (await fetch(pathTo('cases', 'make', `${task}.json`))).json()) as Standard);
    standards.set(task, standard);
    return standard;
  } catch {
    throw new Refusal('edit.notLoaded');
  }
}

/** Ask for one verdict at a time. It throws a Refusal if the file could not be judged. */
export async function judgeTask(task: string, source: string, quickly = false): Promise<Verdict> {
  const standard = await standardOf(task);
  return worker.run<Verdict>((api) => api.judge(standard, source, quickly));
}
