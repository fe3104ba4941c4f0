import { message, type Message } from '../../core/message.ts';
import { faultAt } from '../faults.ts';
import type { GameScript } from '../language.ts';
import type { Program } from '../program.ts';
import { findMisspelling, misspellingAt } from '../spelling.ts';
import { codeOfFile } from './file-listings.ts';
import { readMachine, type MachineLiteral } from './machine-literal.ts';
import { machineWarnings } from './machine-warnings.ts';
import { missingName, misspeltOwnNames } from './missing-name.ts';
import { readPictures } from './pictures.ts';
import { hasStrategy } from './read-player.ts';
import { callsKit, declarationOf, type FileTree } from './tree.ts';

/** A variable may hold a function that another has made, which only running it can tell. */
function requireDeclared(tree: FileTree, { mentions }: MachineLiteral): void {
  const used = [...mentions.map(({ name }) => name), 'start', 'show', 'turn', 'winner'];
  const functions = tree.declarations
    // Nobody means `show` by `sow`.
    .filter(({ kind, name }) => kind === 'function' && !/^(start|show)$/.test(name))
    .map(({ name, line }) => ({ name, line, isUsed: used.includes(name) }));
  for (const { kind, name, node } of mentions) {
    if (kind === 'state' || declarationOf(tree, name)) continue;
    const isRepeated = used.indexOf(name) !== used.lastIndexOf(name);
    const misspelling = findMisspelling(name, functions, isRepeated);
    if (misspelling) throw misspellingAt(name, node.line, misspelling, 'file.noSuchFunction');
    const advice = message(name.includes(',') ? 'file.oneName' : 'file.addFunction', { name });
    throw faultAt(node.line, 'file.noSuchFunction', { name, advice });
  }
  for (const name of ['start', 'show']) {
    if (declarationOf(tree, name)) continue;
    const cause = message('file.missing', { name, how: message(`own.${name}`) });
    throw missingName(tree, name, cause, tree.source.split('\n').length);
  }
}

/** What only the file's own language can find out about it. */
type Findings = Pick<Program, 'numberUses' | 'prints'> & { mistakes: Message[] };

/** All of a game's script but how to start it. It throws a Refusal that names a line. */
export function readFile(
  tree: FileTree,
  examine: (machine: Program['machine']) => Findings,
): Omit<GameScript, 'start' | 'stepCost'> {
  const literal = readMachine(tree);
  const { machine } = literal;
  requireDeclared(tree, literal);
  const { mistakes, ...findings } = examine(machine);
  const declared = tree.declarations.map(({ name, kind, line, comment, mentions }) => ({
    name,
    kind,
    line,
    comment,
    mentions,
  }));
  const warnings = [...misspeltOwnNames(tree), ...mistakes, ...machineWarnings(tree, machine)];
  const pictures = callsKit(tree, 'picture') ? readPictures(tree) : {};
  return {
    program: {
      machine,
      declared,
      warnings,
      pictures,
      hasStrategy: hasStrategy(tree, machine),
      hasSound: callsKit(tree, 'sound'),
      ...findings,
    },
    lineCount: tree.source.split('\n').length,
    listingNames: new Map(declared.map(({ name }) => [name, name])),
    list: (outline) => codeOfFile(tree, literal, outline),
  };
}
