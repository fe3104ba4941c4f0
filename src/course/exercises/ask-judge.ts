import { message } from '../../core/message.ts';
import { Background } from '../../site/browser/background.ts';
import { pathTo } from '../../site/browser/links.ts';
import type { Case, Subject } from './exercise.ts';
import type { Failure, judge } from './judge.ts';

/** The sandbox stops a loop by itself. This is for work inside one built-in call, which it cannot interrupt. */
const WATCHDOG_MS = 15_000;

const worker = new Background<{ judge: typeof judge; ready(): boolean }>(
  () => new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' }),
);
const loaded = new Map<string, Case[]>();

/** Judges code in a worker. It rejects only if the judge cannot be loaded. */
export async function askJudge(
  { id, name, file, choices }: Subject,
  code: string,
): Promise<Failure | undefined> {
  const cases =
    loaded.get(id) ?? ((await (await fetch(pathTo('cases', `${id}.json`))).json()) as Case[]);
  loaded.set(id, cases);
  await worker.run((api) => api.ready());
  return new Promise((resolve, reject) => {
    const watchdog = setTimeout(() => {
      worker.stop();
      resolve({ fault: message('sandbox.loop') });
    }, WATCHDOG_MS);
    const subject = { id, name, file, choices: choices && [...choices] };
    worker
      .run((api) => api.judge(subject, code, cases))
      .then(resolve, reject)
      .finally(() => clearTimeout(watchdog));
  });
}
