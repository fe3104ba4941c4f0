import type { QuickJSContext, QuickJSHandle, QuickJSRuntime } from 'quickjs-emscripten-core';
import type {
  CallFailure,
  CallRequest,
  Interpreter,
  InterpreterHost,
  RuleScope,
} from '../../language.ts';
import { compileForSandbox, type Mode } from '../compile/compile.ts';
import { debugTargetFor, explainFailure, type StudentCode } from '../errors/runtime-errors.ts';
import { SCRIPT_NAME } from '../errors/stack.ts';
import type { DebugTarget, ErrorDetails, GameSetup } from '../inside/types.d.ts';
import { bridgeTo, installBridge } from './bridge.ts';
import { loadQuickJs } from './quickjs.ts';

/** A runtime that overflowed the browser's stack leaves part of QuickJS's own stack used for good. */
const MAX_RUNTIMES = 12;

const STACK_OVERFLOW: ErrorDetails = { message: 'stack overflow' };

/** The script in one mode, with globals of its own. */
interface Instance {
  context: QuickJSContext;
  script: QuickJSHandle;
  answer: QuickJSHandle;
  busiestLoop: QuickJSHandle;
}

/** Runs a game's file or one rule in QuickJS. The other end is inside/game.js or inside/rule.js. */
export async function startInterpreter(
  code: StudentCode,
  setup: GameSetup | RuleScope,
  host: InterpreterHost,
): Promise<Interpreter> {
  /** Setting up is our work, so it is not counted against the student's. */
  let isSettingUp = false;
  const { newRuntime, saveMemory } = await loadQuickJs((steps) => isSettingUp || host.spend(steps));
  const instances = new Map<Mode, Instance>();
  let runtime: QuickJSRuntime = newRuntime();
  let runtimeCount = 1;

  function newInstance(mode: Mode): Instance | ErrorDetails {
    const context = runtime.newContext();
    installBridge(context, bridgeTo(host, setup));
    const entry = context.evalCode(`export * from './${code.kind}.js'`, 'main', { type: 'module' });
    if (entry.error) return context.dump(entry.error) as ErrorDetails;
    const compiled = compileForSandbox(code.javaScript, mode, code.kind === 'game');
    const script = context.evalCode(compiled, SCRIPT_NAME, { type: 'global', strict: true });
    if (script.error) return context.dump(script.error) as ErrorDetails;
    return {
      context,
      script: script.value,
      answer: context.getProp(entry.value, 'answer'),
      busiestLoop: context.getProp(entry.value, 'busiestLoop'),
    };
  }

  function withoutCounting<Result>(work: () => Result): Result {
    isSettingUp = true;
    try {
      return work();
    } finally {
      isSettingUp = false;
    }
  }

  function send(instance: Instance, json: string): string | ErrorDetails {
    const { context, answer, script } = instance;
    const outcome = context
      .newString(json)
      .consume((text) => context.callFunction(answer, context.undefined, script, text));
    if (outcome.error) return withoutCounting(() => interruptionOf(instance, outcome.error));
    const reply = outcome.value.consume(context.getString);
    return reply.startsWith('!') ? (JSON.parse(reply.slice(1)) as ErrorDetails) : reply;
  }

  /** The call was stopped at a limit, or had no memory left to describe its error. */
  function interruptionOf({ context, busiestLoop }: Instance, error: QuickJSHandle): ErrorDetails {
    const details = error.consume(context.dump) as ErrorDetails | null;
    const loop = context.callFunction(busiestLoop, context.undefined);
    const line = (loop.error ?? loop.value).consume(context.dump) as unknown;
    return {
      message: details?.message ?? 'out of memory',
      stack: details?.stack,
      line: typeof line === 'number' ? line : undefined,
    };
  }

  function runInMode(
    request: CallRequest,
    mode: Mode,
    target?: DebugTarget,
  ): string | ErrorDetails {
    if (runtimeCount > MAX_RUNTIMES) return STACK_OVERFLOW;
    try {
      const instance = instances.get(mode) ?? withoutCounting(() => newInstance(mode));
      if (!('context' in instance)) return instance;
      instances.set(mode, instance);
      return send(instance, JSON.stringify({ request, mode, target }));
    } catch (error) {
      // Firefox has an InternalError for a stack overflow, and the others a RangeError.
      if (!/RangeError|InternalError/.test(String(error))) throw error;
      instances.clear();
      runtime = newRuntime();
      runtimeCount++;
      return STACK_OVERFLOW;
    }
  }

  return {
    call(request) {
      const reply = runInMode(request, 'plain');
      return typeof reply === 'string' ? reply : { details: reply };
    },
    save() {
      const restoreMemory = saveMemory();
      const saved = { runtime, instances: [...instances] };
      return () => {
        restoreMemory();
        runtime = saved.runtime;
        runtimeCount = 1;
        instances.clear();
        for (const [mode, instance] of saved.instances) instances.set(mode, instance);
      };
    },
    trace: (request) => typeof runInMode(request, 'traced') === 'string',
    explain(request, failure: CallFailure) {
      const target = debugTargetFor(request, failure);
      const again = target && runInMode(request, 'debug', target);
      return explainFailure(code, request, failure, typeof again === 'object' ? again : undefined);
    },
  };
}
