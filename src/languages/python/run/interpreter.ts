import type { CallRequest, Interpreter, InterpreterHost } from '../../language.ts';
import type { FileMachine } from '../../program.ts';
import type { ErrorDetails } from '../errors/details.ts';
import { explainFailure, watchFor } from '../errors/runtime-errors.ts';
import type { SyntaxDetails } from '../errors/syntax-errors.ts';
import type { PythonTree } from '../read/file-syntax.ts';
import { snakeCase } from '../spelling.ts';
import { bridgeTo, type Bridge } from './bridge.ts';
import type { CPython } from './cpython.ts';

/** `Setup` in inside/protocol.py, but for the source. */
export type Setup =
  | { machine: FileMachine; sharedNames: string[] }
  | { constants: Record<string, unknown>; rules: Record<string, number> };

let scriptCount = 0;

/** What it means that Python was cut off. */
function detailsOfCrash(error: unknown): ErrorDetails {
  // Firefox has an InternalError for a stack overflow, and the others a RangeError.
  if (/RangeError|InternalError/.test(String(error))) return { type: 'RecursionError' };
  if (/out of memory/.test(String(error))) return { type: 'MemoryError' };
  return { type: 'SystemError', message: String(error) };
}

/** `job` is a `Job` of inside/protocol.py. */
function send(python: CPython, job: object, bridge: Bridge): string | ErrorDetails {
  let reply = '';
  try {
    python.run((method, text) => {
      if (method === 'job') return JSON.stringify(job);
      if (method === 'reply') reply = text;
      return bridge.get(method)?.(text) ?? '';
    });
    return reply.startsWith('!') ? (JSON.parse(reply.slice(1)) as ErrorDetails) : reply;
  } catch (error) {
    return detailsOfCrash(error);
  }
}

/** Undefined if CPython accepts the code. None of it runs. */
export function findSyntaxError(python: CPython, source: string): SyntaxDetails | undefined {
  python.reset();
  const reply = send(python, { id: 0, request: { kind: 'check' }, setup: { source } }, new Map());
  if (typeof reply === 'string') return undefined;
  return { type: reply.type ?? '', message: reply.message ?? '', line: reply.line ?? 1 };
}

/**
 * Runs a game's file or one rule. A worker has one Python, so a game is loaded into a clean one
 * whenever another script has run since. A game's changed rules call each other, and share one.
 */
export function startInterpreter(
  python: CPython,
  tree: PythonTree,
  setup: Setup,
  host: InterpreterHost,
): Interpreter {
  const id = ++scriptCount;
  const isGame = 'machine' in setup;
  const ours = Object.entries(isGame ? {} : setup.rules);
  const rules = new Map(ours.map(([name]) => [snakeCase(name), name]));
  const inputCounts = Object.fromEntries(ours.map(([name, count]) => [snakeCase(name), count]));
  const bridge = bridgeTo(host, rules);
  const fullSetup = { ...setup, source: tree.source, rules: inputCounts };
  let loadedIn: number | undefined;

  /** The site's name for a rule or a variable, as the code spells it. */
  function inPython(request: CallRequest): CallRequest {
    if (request.kind !== 'rule' && request.kind !== 'read') return request;
    const name = snakeCase(request.name);
    return tree.mentions.includes(name) ? { ...request, name } : request;
  }

  function run(request: CallRequest, options: object = {}): string | ErrorDetails {
    const isLoaded = (): boolean => loadedIn === python.generation;
    const needsCleanPython = isGame ? !isLoaded() : loadedIn === undefined;
    if (!python.isBusy && (python.hasCrashed || needsCleanPython)) python.reset();
    const job = {
      id,
      request: inPython(request),
      setup: isLoaded() ? undefined : fullSetup,
      isTraced: false,
      isLogging: host.isLogging(),
      ...options,
    };
    loadedIn = python.generation;
    return send(python, job, bridge);
  }

  return {
    call(request) {
      const reply = run(request);
      return typeof reply === 'string' ? reply : { details: reply };
    },
    save() {
      const restore = python.save();
      return () => {
        restore();
        loadedIn = python.generation;
      };
    },
    trace: (request) => typeof run(request, { isTraced: true }) === 'string',
    explain(request, failure) {
      const watch = watchFor(request, failure);
      const again = watch && run(request, watch);
      return explainFailure(
        tree,
        inPython(request),
        failure,
        typeof again === 'object' ? again : undefined,
      );
    },
  };
}
