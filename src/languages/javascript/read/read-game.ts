import { Refusal } from '../../../core/message.ts';
import { readFile } from '../../file/read-file.ts';
import { readPlayerFile } from '../../file/read-player.ts';
import { KIT } from '../../kit-names.ts';
import type { GameScript, PlayerScript, Script } from '../../language.ts';
import type { FileMachine } from '../../program.ts';
import { toJavaScript } from '../compile/compile.ts';
import { startInterpreter } from '../run/interpreter.ts';
import { effectsOf } from './effects.ts';
import { parseFile, type JavaScriptTree } from './file-syntax.ts';
import { numberUsesIn } from './fixable-mistakes.ts';
import { likelyMistakesIn } from './likely-mistakes.ts';
import { syntaxRefusal, type Tree } from './tree.ts';
import { findUnsupported } from './unsupported.ts';

function javaScriptOf({ source, program }: Tree): string {
  try {
    return toJavaScript(source, program);
  } catch (error) {
    throw syntaxRefusal(source, error);
  }
}

function parseSupported(source: string): JavaScriptTree {
  const tree = parseFile(source);
  const unsupported = findUnsupported(tree.program, 'file.import');
  if (unsupported) throw new Refusal('edit.atLine', { ...unsupported });
  return tree;
}

function runnable(tree: JavaScriptTree, machine: FileMachine): Pick<Script, 'start' | 'stepCost'> {
  const code = {
    kind: 'game',
    javaScript: javaScriptOf(tree),
    givenNames: Object.keys(KIT),
  } as const;
  const effects = effectsOf(tree, machine, tree.declarations);
  return { stepCost: 1, start: (host) => startInterpreter(code, { machine, ...effects }, host) };
}

export function readGame(source: string): GameScript {
  const tree = parseSupported(source);
  const { declarations } = tree;
  const script = readFile(tree, (machine) => ({
    mistakes: likelyMistakesIn(tree, machine, declarations),
    numberUses: numberUsesIn(machine, declarations),
    prints: source.includes('console'),
  }));
  return { ...script, ...runnable(tree, script.program.machine) };
}

export function readPlayer(source: string): PlayerScript {
  const tree = parseSupported(source);
  const { machine, ...script } = readPlayerFile(tree);
  return { ...script, ...runnable(tree, machine) };
}
