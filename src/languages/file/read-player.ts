import { message } from '../../core/message.ts';
import type { PlayerScript } from '../language.ts';
import { actionsOf, guardsOf, type FileMachine } from '../program.ts';
import { readMachine } from './machine-literal.ts';
import { missingName } from './missing-name.ts';
import { declarationOf, type FileTree } from './tree.ts';

const NO_MACHINE: FileMachine = { initial: '', states: [], arrows: [] };

/** A `strategy` that the machine or another function uses is the file's own, and no player. */
export function hasStrategy(tree: FileTree, machine: FileMachine): boolean {
  const users = tree.declarations.filter(
    ({ name, kind, mentions }) =>
      kind === 'function' && name !== 'strategy' && mentions.includes('strategy'),
  );
  const isRule = [...guardsOf(machine), ...actionsOf(machine)].includes('strategy');
  return declarationOf(tree, 'strategy')?.kind === 'function' && !isRule && users.length === 0;
}

/** All of a player's script but how to run it. It throws a Refusal that names a line. */
export function readPlayerFile(
  tree: FileTree,
): Omit<PlayerScript, 'start' | 'stepCost'> & { machine: FileMachine } {
  const lineCount = tree.source.split('\n').length;
  if (!declarationOf(tree, 'strategy')) {
    const cause = message('file.missing', { name: 'strategy', how: message('own.strategy') });
    throw missingName(tree, 'strategy', cause, lineCount);
  }
  const isGame = declarationOf(tree, 'machine') !== undefined;
  return {
    machine: isGame ? readMachine(tree).machine : NO_MACHINE,
    isGame,
    lineCount,
    listingNames: new Map(tree.declarations.map(({ name }) => [name, name])),
  };
}
