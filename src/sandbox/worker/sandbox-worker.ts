import type { Lang } from '../../core/lang.ts';
import { Refusal } from '../../core/message.ts';
import { jsonCopy } from '../../site/browser/json-copy.ts';
import type { SandboxApi } from './api.ts';
import type { Thread } from './thread.ts';
import { WorkerError } from './worker-error.ts';

type Method = keyof SandboxApi;

export type CallResult<Name extends Method> = Awaited<ReturnType<SandboxApi[Name]>>;

/** The game on the table must not wait for a judge, a playtest or the computer. A `spare` one shares no thread. */
export type Role = 'table' | 'jobs' | 'spare';

/** What a job needs of a worker, on a page or on the command line. */
export type SandboxClient = Pick<SandboxWorker, 'call'>;

/** What a client needs of its thread, which may be shared. */
export type ClientThread = Pick<Thread, 'ask' | 'stop'>;

const NEVER = new Promise<never>(() => {});

/** The page's end of a worker that runs students' code (api.ts). It starts at the first call. */
export class SandboxWorker {
  readonly #lang?: Lang;
  readonly #role: Role;
  #thread?: Promise<ClientThread>;

  constructor(lang?: Lang, role: Role = 'jobs') {
    this.#lang = lang;
    this.#role = role;
  }

  /** Calls run one at a time, in order. It throws the code's Refusal, or a WorkerError. */
  async call<Name extends Method>(
    name: Name,
    ...args: Parameters<SandboxApi[Name]>
  ): Promise<CallResult<Name>> {
    const copies = args.map((arg: unknown) => (arg === undefined ? arg : jsonCopy(arg)));
    const thread = (this.#thread ??= this.#newThread());
    const isWanted = (): boolean => thread === this.#thread;
    const reply = await (await thread).ask({ name, args: copies }, isWanted);
    if (!reply || !isWanted()) return NEVER;
    if ('refusal' in reply) throw Refusal.of(reply.refusal);
    return reply.result as CallResult<Name>;
  }

  /** Calls that are under way or waiting never settle. */
  stop(): void {
    this.#thread?.then((thread) => thread.stop()).catch(() => {});
    this.#thread = undefined;
  }

  /** Most readers of a lesson run no code of their own, so a thread's script loads only now. */
  async #newThread(): Promise<ClientThread> {
    try {
      if (this.#lang !== 'python') return new (await import('./thread.ts')).Thread();
      return (await import('./python-threads.ts')).sharePython(this.#role);
    } catch {
      this.#thread = undefined;
      throw new WorkerError('edit.notLoaded');
    }
  }
}

/** Workers for one long job: two, where there is a second core. Stop them when it is done. */
export const workersForJob = (lang?: Lang): SandboxWorker[] =>
  navigator.hardwareConcurrency > 1
    ? [new SandboxWorker(lang), new SandboxWorker(lang, 'spare')]
    : [new SandboxWorker(lang)];
