/**
 * Does jobs 0, 1, 2… on several workers at once, and hands their results to `use` in order, until
 * that returns false. So the outcome does not depend on how many workers there are.
 */
export async function runInOrder<Worker, Result>(
  workers: Worker[],
  count: number,
  run: (worker: Worker, job: number) => Promise<Result>,
  use: (result: Result, job: number, worker: Worker) => boolean | Promise<boolean>,
): Promise<void> {
  const finished = new Map<number, Result>();
  let started = 0;
  let used = 0;
  let isUsing = false;
  let isWanted = true;

  async function useFinished(worker: Worker): Promise<void> {
    if (isUsing) return;
    isUsing = true;
    while (isWanted && finished.has(used)) {
      isWanted = await use(finished.get(used) as Result, used, worker);
      finished.delete(used++);
    }
    isUsing = false;
  }

  async function work(worker: Worker): Promise<void> {
    while (isWanted && started < count) {
      const job = started++;
      finished.set(job, await run(worker, job));
      await useFinished(worker);
    }
  }

  try {
    await Promise.all(workers.map(work));
  } finally {
    isWanted = false;
  }
}
