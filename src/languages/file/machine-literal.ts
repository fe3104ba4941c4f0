import { message } from '../../core/message.ts';
import { ANY_STATE } from '../../core/step.ts';
import { faultAt } from '../faults.ts';
import { MACHINE_WORDS } from '../kit-names.ts';
import { AFTER, type FileArrow, type FileMachine, type FileState } from '../program.ts';
import { findMisspelling, misspellingAt, suggestName } from '../spelling.ts';
import { readDelay, requireSoundDelays } from './delays.ts';
import { missingName } from './missing-name.ts';
import {
  declarationOf,
  callsKit,
  textIn,
  valueOf,
  type FileTree,
  type Literal,
  type Property,
} from './tree.ts';

// `machine` is read from the syntax tree, never run, so that each part of it has a line.

/** A place where the machine names a state or a function. */
export interface Mention {
  kind: 'state' | 'guard' | 'action';
  name: string;
  node: Literal;
}

export interface MachineLiteral {
  machine: FileMachine;
  node: Literal;
  mentions: Mention[];
}

/** What XState has and a game's file may not, each with its own advice in `instead.NAME`. */
const LEFT_OUT = ['states', 'initial', 'after', 'invoke', 'context', 'cond', 'entry'];

/** Signs that XState or a record would read a meaning into, and names that every object already has. */
export function isUsableName(kind: 'state' | 'event', name: string): boolean {
  const barred = kind === 'state' ? /[.*#:\\\n]/ : /[*:：\n]|^xstate\./;
  return name !== '' && name === name.trim() && !barred.test(name) && !(name in Object.prototype);
}

function propertiesOf(node: Literal, owner: string): Map<string, Property> {
  if (node.kind !== 'object') throw faultAt(node.line, 'file.needsBraces', { owner });
  const properties = new Map<string, Property>();
  for (const property of node.entries) {
    const { key, line } = property;
    if (key.kind === 'name') throw faultAt(line, 'file.needsQuotes', { name: key.name });
    if (key.kind !== 'text') throw faultAt(line, 'file.writeItOut', { owner });
    if (properties.has(key.text)) throw faultAt(line, 'file.twice', { name: key.text, owner });
    properties.set(key.text, property);
  }
  return properties;
}

function wordsOf(
  node: Literal,
  owner: string,
  allowed: string[],
): Partial<Record<string, Literal>> {
  const words = [...propertiesOf(node, owner)].map(([name, property]) => {
    if (allowed.includes(name)) return [name, property.value] as const;
    const advice = LEFT_OUT.includes(name)
      ? message(`instead.${name}`)
      : suggestName(name, allowed, message('file.allowedHere', { allowed }));
    throw faultAt(property.line, 'file.unknownWord', { name, owner, advice });
  });
  return Object.fromEntries(words);
}

function textOf(node: Literal, word: string): string {
  const text = textIn(node);
  if (text !== undefined) return text;
  if (node.kind === 'name') throw faultAt(node.line, 'file.needsQuotes', { name: node.name });
  const isCode = /^(guard|actions|entry|exit)$/.test(word);
  throw faultAt(node.line, isCode ? 'file.inlineCode' : 'file.needsText', { word });
}

function booleanOf(node: Literal, word: string): boolean {
  if (node.kind === 'boolean') return node.value;
  throw faultAt(node.line, 'file.needsBoolean', { word });
}

/** XState takes one thing or a list of them. */
function itemsOf(node?: Literal): Literal[] {
  if (node?.kind !== 'list') return node ? [node] : [];
  if (node.entries.some(({ kind }) => kind === 'gap')) throw faultAt(node.line, 'file.extraComma');
  return node.entries;
}

function namedIn(node: Literal, owner: string, kind: 'state' | 'event'): [string, Property][] {
  const named = [...propertiesOf(node, owner)];
  const [name, property] = named.find(([name]) => !isUsableName(kind, name)) ?? [];
  if (property) throw faultAt(property.line, `file.${kind}Name`, { name: name ?? '' });
  return named;
}

function requireStates(states: FileState[], mentions: Mention[], initial: Literal): void {
  const named = mentions.filter(({ kind }) => kind === 'state');
  const names = states.map(({ name }) => name);
  const lost = named.find(({ name }) => !names.includes(name));
  if (!lost) return;
  const { name, node } = lost;
  const known = states.map((state) => ({
    ...state,
    isUsed: named.some((mention) => mention.name === state.name),
  }));
  const isRepeated = named.filter((mention) => mention.name === name).length > 1;
  const misspelling = findMisspelling(name, known, isRepeated);
  if (misspelling) throw misspellingAt(name, node.line, misspelling, 'file.noSuchState');
  if (node === initial) throw faultAt(node.line, 'file.noSuchInitial', { name, known: names });
  const advice = message('file.addState', { known: names });
  throw faultAt(node.line, 'file.noSuchState', { name, advice });
}

/** It throws a Refusal for whatever is not part of the format. Functions are not looked for here. */
export function readMachine(tree: FileTree): MachineLiteral {
  const node = valueOf(tree, 'machine');
  const lacks = declarationOf(tree, 'strategy') ? 'strategy.isNoGame' : 'file.noMachine';
  if (!node) throw missingName(tree, 'machine', message(lacks), 1);
  const mentions: Mention[] = [];
  const arrows: FileArrow[] = [];
  const afterEventLines: number[] = [];

  function mention(kind: Mention['kind'], node: Literal, word: string, from?: string): string {
    const text = textOf(node, word);
    // From the top of a machine, XState writes a target as '.won'.
    const name = from === ANY_STATE ? text.replace(/^\./, '') : text;
    mentions.push({ kind, name, node });
    return name;
  }
  const actionsIn = (node: Literal | undefined, word: string): string[] =>
    itemsOf(node).map((item) => mention('action', item, word));

  function readArrows(list: Literal | undefined, from: string, event?: string): void {
    for (const item of itemsOf(list)) {
      if (item.kind === 'function')
        throw faultAt(item.line, 'file.inlineCode', { word: 'actions' });
      const { guard, actions, target, reenter }: Partial<Record<string, Literal>> =
        item.kind === 'object'
          ? wordsOf(item, event ?? 'always', MACHINE_WORDS.arrow)
          : { target: item };
      arrows.push({
        from,
        event,
        guard: guard && mention('guard', guard, 'guard'),
        actions: actionsIn(actions, 'actions'),
        target: target && mention('state', target, 'target', from),
        reenter: reenter && booleanOf(reenter, 'reenter'),
        line: item.line,
      });
    }
  }

  function readEvents(on: Literal | undefined, from: string): void {
    for (const [event, { value, line }] of on ? namedIn(on, 'on', 'event') : []) {
      if (event === AFTER) afterEventLines.push(line);
      readArrows(value, from, event);
    }
  }

  function readState([name, property]: [string, Property]): FileState {
    const words = wordsOf(property.value, name, MACHINE_WORDS.state);
    if (words.type && textIn(words.type) !== 'final')
      throw faultAt(words.type.line, 'file.onlyFinal', { name });
    readEvents(words.on, name);
    const after = words.after && readDelay(words.after);
    readArrows(after?.arrows, name, AFTER);
    readArrows(words.always, name);
    return {
      name,
      delay: after?.delay,
      description: words.description && textOf(words.description, 'description'),
      final: words.type !== undefined,
      tags: itemsOf(words.tags).map((tag) => textOf(tag, 'tags')),
      entry: actionsIn(words.entry, 'entry'),
      exit: actionsIn(words.exit, 'exit'),
      line: property.line,
    };
  }

  const top = wordsOf(node, 'machine', MACHINE_WORDS.machine);
  const states = top.states ? namedIn(top.states, 'states', 'state').map(readState) : [];
  if (states.length === 0) throw faultAt(node.line, 'file.noStates');
  if (!top.initial) throw faultAt(node.line, 'file.noInitial', { name: states[0].name });
  const initial = mention('state', top.initial, 'initial');
  readEvents(top.on, ANY_STATE);

  requireStates(states, mentions, top.initial);
  const machine = { initial, states, arrows, hasTypedMoves: callsKit(tree, 'field') };
  requireSoundDelays(machine, afterEventLines);
  return { machine, node, mentions };
}
