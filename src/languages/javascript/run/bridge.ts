import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { InterpreterHost } from '../../language.ts';
import { linesInStack } from '../errors/stack.ts';
import type { Bridge } from '../inside/types.d.ts';

/** A game must give the same result on any machine, so the machine's own language has no say. */
const DEFAULT_LOCALE = 'en-US';

function inLocale(request: string): string {
  const [method, receiver, ...args] = JSON.parse(request) as [string, string, ...unknown[]];
  if (method === 'localeCompare') {
    const [other, locale, options] = args as [unknown, string?, Intl.CollatorOptions?];
    return String(receiver.localeCompare(String(other), locale ?? DEFAULT_LOCALE, options ?? {}));
  }
  const [locale, options] = args as [string?, Intl.NumberFormatOptions?];
  return JSON.stringify(Number(receiver).toLocaleString(locale ?? DEFAULT_LOCALE, options ?? {}));
}

export function bridgeTo(host: InterpreterHost, setup: object): Bridge {
  return {
    setup: () => JSON.stringify(setup),
    spend: (steps) => host.spend(steps),
    random: (stream, rollIndex) => host.random(stream, rollIndex),
    isLogging: () => host.isLogging(),
    log: (text, stack) => host.log(text, linesInStack(stack)[0]),
    trace: (event) => host.trace(event),
    callRule: (name, args) => host.callRule(name, args),
    onMove: () => host.onMove(),
    checkTable: (state, table) => host.checkTable(state, table),
    lookAhead: (question) => host.lookAhead(question),
    inLocale,
  };
}

function toHandle(context: QuickJSContext, value: unknown): QuickJSHandle {
  if (typeof value === 'string') return context.newString(value);
  if (typeof value === 'number') return context.newNumber(value);
  if (typeof value === 'boolean') return value ? context.true : context.false;
  return context.undefined;
}

/** Leaves the bridge where inside/host.js will take it. */
export function installBridge(context: QuickJSContext, bridge: Bridge): void {
  const holder = context.newObject();
  for (const [name, work] of Object.entries(bridge) as [
    string,
    (...args: unknown[]) => unknown,
  ][]) {
    const exposed = context.newFunction(name, (...handles) =>
      toHandle(context, work(...handles.map((handle) => context.dump(handle) as unknown))),
    );
    context.setProp(holder, name, exposed);
  }
  context.setProp(context.global, '$host', holder);
}
