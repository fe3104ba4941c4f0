import { fromBase64, toBase64 } from './base64.ts';
import { Refusal } from './message.ts';
import { readList } from './text.ts';

/** A student's code for each rule that it replaces, by the rule's name. */
export type Changes = Record<string, string>;

export function writeChanges(changes: Changes = {}): string {
  const write = (name: string): string =>
    `${name}:${toBase64(new TextEncoder().encode(changes[name]))}`;
  return Object.keys(changes).sort().map(write).join(',');
}

export function readChanges(typed?: string): Changes | undefined {
  if (!typed) return undefined;
  try {
    return Object.fromEntries(readList(typed).map(readChange));
  } catch {
    throw new Refusal('error.badChanges');
  }
}

function readChange(text: string): [name: string, code: string] {
  const [name, letters] = text.split(':');
  return [name, new TextDecoder('utf-8', { fatal: true }).decode(fromBase64(letters))];
}
