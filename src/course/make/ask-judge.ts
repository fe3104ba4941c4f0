import { storedLang, type Lang } from '../../core/lang.ts';
import { reasonOf, Refusal } from '../../core/message.ts';
import type { Requirements } from '../../game-file/judge/facts.ts';
import type { FileVerdict } from '../../game-file/judge/judge.ts';
import { SandboxWorker } from '../../sandbox/worker/sandbox-worker.ts';
import { WorkerError } from '../../sandbox/worker/worker-error.ts';
import { pathTo } from '../../site/browser/links.ts';
import { judgePlayer, type PlayerTask, type PlayerVerdict } from './player-task.ts';

export type TaskVerdict = FileVerdict | PlayerVerdict;

const workers = { javascript: new SandboxWorker(), python: new SandboxWorker('python') };
const requirementsByTask = new Map<string, Requirements | PlayerTask>();

async function requirementsOf(task: string): Promise<Requirements | PlayerTask> {
  try {
    const requirements =
      requirementsByTask.get(task) ??
      ((await (await fetch(pathTo('cases', 'make', `${task}.json`))).json()) as Requirements);
    requirementsByTask.set(task, requirements);
    return requirements;
  } catch {
    throw new Refusal('edit.notLoaded');
  }
}

/** It throws a Refusal if the file could not be judged. */
export async function judgeStrategy(
  task: PlayerTask,
  source: string,
  lang: Lang,
  quickly = false,
): Promise<TaskVerdict> {
  const file = { source, lang: storedLang(lang) };
  try {
    return await judgePlayer(workers[task.game.lang ?? lang], task, file, quickly);
  } catch (error) {
    if (error instanceof WorkerError) throw error;
    return { kind: 'failed', why: reasonOf(error) };
  }
}

/** It throws a Refusal if the file could not be judged. */
export async function judgeTask(
  task: string,
  source: string,
  lang: Lang,
  quickly = false,
): Promise<TaskVerdict> {
  const requirements = await requirementsOf(task);
  if ('opponent' in requirements) return judgeStrategy(requirements, source, lang, quickly);
  return workers[lang].call('judgeFile', requirements, source, quickly);
}
