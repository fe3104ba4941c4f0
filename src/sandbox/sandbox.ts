import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { Refusal } from '../core/message.ts';
import * as tracer from '../core/tracer.ts';
import { compile } from './compile.ts';
import { faultOf, type Thrown } from './faults.ts';
import prelude from './prelude.js?raw';

/** `ms` is for all the calls that a page makes without a pause. */
const LIMITS = {
  ms: 1000,
  bytes: 12 << 20,
  stackBytes: 96 << 10,
  jsonLetters: 200_000,
  traceCalls: 20_000,
};
const WASM_PAGES = { initial: 256, maximum: 512 };

/** Which rule some code stands in for. */
export interface Target {
  name: string;
  file: string;
}

type Reporter = (...args: unknown[]) => unknown;

/**
 * A student's version of a rule, run in a QuickJS of its own. It can call the game's other
 * rules and nothing else. Loading it and calling it both throw a Refusal that has a `line`.
 */
export async function loadRule(
  { name, file }: Target,
  code: string,
): Promise<(...args: unknown[]) => unknown> {
  const script = compile(name, code);
  const wasm = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory: new WebAssembly.Memory(WASM_PAGES) }),
  );
  // Nothing here is disposed of: the whole instance goes when the rule does.
  const context = wasm
    .newRuntime({ memoryLimitBytes: LIMITS.bytes, maxStackSizeBytes: LIMITS.stackBytes })
    .newContext();
  const scope = Object.entries(tracer.scopeOf(file)).filter(
    ([other]) => other !== name && other !== 'Refusal',
  );
  const rules = new Map(
    scope.filter(([, value]) => typeof value === 'function') as [string, Reporter][],
  );
  const constants = Object.fromEntries(scope.filter(([other]) => !rules.has(other)));

  let deadline: number | undefined;
  let traceCalls = 0;
  let outside: { rule: string; error: unknown } | undefined;
  const leavers: ((result: unknown) => void)[] = [];
  const late = (): boolean => performance.now() > (deadline ?? Infinity);

  function answer([kind, detail, ...args]: [string, string, ...unknown[]]): unknown {
    if (kind === 'rule') {
      try {
        const ask = (): unknown => rules.get(detail)?.(...args);
        // Our loops are counted only while some rule is replaced.
        return tracer.rulesReplaced() ? ask() : tracer.withRules({}, ask);
      } catch (error) {
        outside = { rule: detail, error };
        throw error;
      }
    }
    if (kind === 'enter') leavers.push(tracer.enter(`own:${detail}`, [args[0]].flat()));
    else if (kind === 'leave') leavers.pop()?.(detail);
    else if (
      ++traceCalls < LIMITS.traceCalls &&
      args[1] !== 'console' &&
      /^(run|pass|set|note|operand|compare)$/.test(detail)
    ) {
      (tracer[detail as 'run'] as Reporter)(...args);
    }
    return undefined;
  }

  /** Runs a script within the limits, and returns its value as text. */
  function evaluate(source: string, filename = 'sandbox'): string {
    if (deadline === undefined) setTimeout(() => (deadline = undefined));
    deadline ??= performance.now() + LIMITS.ms;
    let thrown: unknown;
    try {
      const result = context.evalCode(source, filename, { type: 'global', strict: true });
      if (!result.error) return result.value.consume(context.getString);
      thrown = result.error.consume(context.dump);
    } catch {
      // The browser's own stack ran out before QuickJS's did.
      throw new Refusal('sandbox.recursion', { line: 1 });
    }
    if (outside?.error instanceof Refusal) throw outside.error;
    const timedOut = late();
    deadline = undefined;
    const last = context.evalCode('$line()');
    throw faultOf(thrown as Thrown, {
      line: last.error ? 1 : context.getNumber(last.value) || 1,
      timedOut,
      failedRule: outside?.rule,
    });
  }

  context.runtime.setInterruptHandler(late);
  const host = context.newFunction('$host', (request) => {
    const text = context.getString(request);
    if (late() || text.length > LIMITS.jsonLetters) throw new Error('out of memory');
    const value = answer(JSON.parse(text) as [string, string]);
    return context.newString(JSON.stringify(value === undefined ? [] : [value]));
  });
  context.setProp(context.global, '$host', host);
  evaluate(`${prelude};$offer(${JSON.stringify(constants)},${JSON.stringify([...rules.keys()])})`);
  evaluate(`${script}\n;0`, 'student');

  return (...args) => {
    [outside, traceCalls] = [undefined, 0];
    const text = evaluate(
      `$call(${name},${JSON.stringify(JSON.stringify([tracer.isRecording(), args]))})`,
    );
    if (text.length > LIMITS.jsonLetters) throw new Refusal('sandbox.memory', { line: 1 });
    return (JSON.parse(text) as { result?: unknown }).result;
  };
}
