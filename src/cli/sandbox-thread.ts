import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { StoredLang } from '../core/lang.ts';
import { reasonOf, Refusal } from '../core/message.ts';
import type { SandboxApi } from '../sandbox/worker/api.ts';
import type { Question, Reply } from '../sandbox/worker/sandbox.worker.ts';
import type { CallResult, SandboxClient } from '../sandbox/worker/sandbox-worker.ts';

// The command line's workers for students' code. They have the same methods as a page's.

const SILENT_SECONDS = 10;
const HEARTBEAT_MS = 500;

/** It starts at the first call, and again after its watchdog has stopped it. */
export class SandboxThread implements SandboxClient {
  readonly #lang: StoredLang;
  #worker?: Worker;

  constructor(lang: StoredLang) {
    this.#lang = lang;
  }

  /** One call at a time. */
  async call<Name extends keyof SandboxApi>(
    name: Name,
    ...args: Parameters<SandboxApi[Name]>
  ): Promise<CallResult<Name>> {
    const reply = await this.#ask({ name, args });
    if ('refusal' in reply) throw Refusal.of(reply.refusal);
    return reply.result as CallResult<Name>;
  }

  stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }

  start(): Worker {
    this.#worker ??= new Worker(import.meta.filename, { workerData: this.#lang });
    return this.#worker;
  }

  #ask(question: Question): Promise<Reply> {
    const worker = this.start();
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(() => {
        this.stop();
        reject(new Refusal('edit.stalled'));
      }, SILENT_SECONDS * 1000).unref();
      worker.removeAllListeners('error').on('error', reject);
      worker.removeAllListeners('message').on('message', (reply?: Reply) => {
        if (!reply) return void watchdog.refresh();
        clearTimeout(watchdog);
        resolve(reply);
      });
      worker.postMessage(question);
    });
  }
}

/** Two, where there is a second core. */
export const threadsForJob = (lang: StoredLang): SandboxThread[] =>
  Array.from({ length: Math.min(availableParallelism(), 2) }, () => new SandboxThread(lang));

/** The worker's end. */
export async function answerCalls(): Promise<void> {
  let lastSent = 0;
  function heartbeat(): void {
    if (performance.now() - lastSent < HEARTBEAT_MS) return;
    lastSent = performance.now();
    parentPort?.postMessage(undefined);
  }
  const { newSandboxApi } = await import('../sandbox/worker/api.ts');
  const { nodeLanguage } = await import('../languages/node-language.ts');
  const api = newSandboxApi({ heartbeat, language: await nodeLanguage(workerData as StoredLang) });

  async function answer({ name, args }: Question): Promise<Reply> {
    try {
      return { result: await Reflect.apply(api[name as keyof SandboxApi], api, args) };
    } catch (error) {
      return { refusal: reasonOf(error) };
    }
  }
  parentPort?.on('message', (question: Question) => {
    void answer(question).then((reply) => parentPort?.postMessage(reply));
  });
}
