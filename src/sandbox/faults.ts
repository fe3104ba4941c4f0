import { message, Refusal, type Message } from '../core/message.ts';

// What went wrong with a student's code, as messages that a beginner can use.

export type Thrown = {
  name?: string;
  message?: string;
  stack?: string;
  refusal?: string;
  values?: Message['values'];
} | null;

const KNOWN_ERRORS = {
  unknownName: /^'?([^' ]+)'? is not defined/,
  tooEarly: /^'?([^' ]+)'? is not initialized/,
  constant: /^'(.+)' is read-only/,
  noValue: /^cannot (?:read|set) property (?:'(.+)' )?of (?:undefined|null)/,
  notAFunction: /is not a function|^not a function/,
  notAList: /not iterable|Symbol\.iterator/,
  recursion: /stack overflow/,
  memory: /out of memory|string too long|invalid (?:array|string) length/,
};

export function faultOf(
  thrown: Thrown,
  seen: { line: number; loops: boolean; failedRule?: string },
): Refusal {
  const { line } = seen;
  if (seen.loops) return new Refusal('sandbox.loop', { line });
  if (seen.failedRule) return new Refusal('sandbox.badCall', { line, name: seen.failedRule });
  if (typeof thrown?.refusal === 'string') return new Refusal(thrown.refusal, thrown.values);
  // With no memory left, QuickJS cannot even make an error.
  const text = String(thrown?.message ?? (thrown || 'out of memory'));
  const at = Number(/student:(\d+)/.exec(String(thrown?.stack))?.[1] ?? line);
  for (const [code, pattern] of Object.entries(KNOWN_ERRORS)) {
    const found = pattern.exec(text);
    // The stack may run out on any line, so recursion is laid at the function's door.
    if (found)
      return new Refusal(`sandbox.${code}`, {
        line: code === 'recursion' ? 1 : at,
        name: found[1] ?? '[…]',
      });
  }
  return new Refusal('sandbox.threw', { line: at, text: text.slice(0, 200) });
}

export const brief = (value: unknown): string =>
  (JSON.stringify(value) ?? 'undefined')
    .replace(/\{"notANumber":"(.*?)"\}/g, '$1')
    .replaceAll('"', "'")
    .replace(/^(.{80}).+/, '$1…');

const kindOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

type Misfit = { path: string[]; value: unknown; model: unknown } | undefined;

/** The first part of a value that is not built like a true one. Null stands for a missing word or object, so it fits either. */
function misfitIn(value: unknown, model: unknown, path: string[] = []): Misfit {
  const here = { path, value, model };
  if (value === null || model === null)
    return [value, model].every((each) => /string|object/.test(kindOf(each))) ? undefined : here;
  if (kindOf(value) !== kindOf(model)) return here;
  if (typeof model !== 'object' || (Array.isArray(model) && model.length === 0)) return undefined;
  const parts = value as Record<string, unknown>;
  const models = Array.isArray(model)
    ? Object.keys(parts).map((key) => [key, model[0]] as const)
    : Object.entries(model as object);
  return models.map(([key, part]) => misfitIn(parts[key], part, [...path, key])).find(Boolean);
}

/** Why a result is nonsense, if it is. `choices` are all that the rule's type allows. */
export function nonsenseIn(
  result: unknown,
  model: unknown,
  choices?: string[],
): Message | undefined {
  if (result === undefined) return message('sandbox.noReturn');
  if (choices)
    return choices.includes(result as string)
      ? undefined
      : message('sandbox.notOneOf', { result: brief(result), allowed: choices.map(brief) });
  const misfit = misfitIn(result, model);
  if (!misfit) return undefined;
  const values = {
    path: misfit.path.join('.'),
    result: brief(misfit.value),
    kind: message(`kind.${kindOf(misfit.model)}`),
  };
  return message(values.path ? 'sandbox.wrongPart' : 'sandbox.wrongKind', values);
}
