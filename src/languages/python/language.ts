import { message, Refusal } from '../../core/message.ts';
import { helperName, listingsInPlaceOf } from '../file/file-listings.ts';
import { readFile } from '../file/read-file.ts';
import { readPlayerFile } from '../file/read-player.ts';
import { declarationOf } from '../file/tree.ts';
import type {
  GameScript,
  Language,
  PlayerScript,
  RuleScope,
  RuleScript,
  Script,
} from '../language.ts';
import { actionsOf, guardsOf, type FileMachine, type Program } from '../program.ts';
import { explainSyntaxError } from './errors/syntax-errors.ts';
import { parseFile, type PythonTree } from './read/file-syntax.ts';
import { likelyMistakesIn, numberUsesIn } from './read/likely-mistakes.ts';
import { CPython } from './run/cpython.ts';
import { findSyntaxError, startInterpreter } from './run/interpreter.ts';
import { snakeCase } from './spelling.ts';

/** The top-level names that a rule can reach. A method may be called without its class being named. */
function sharedNamesIn({ declarations }: PythonTree, machine: FileMachine): string[] {
  const rules = [...guardsOf(machine), ...actionsOf(machine), 'show', 'turn', 'winner'];
  const reached = declarations
    .filter(({ name, node }) => rules.includes(name) || node.name === 'ClassDefinition')
    .flatMap(({ name, mentions }) => [name, ...mentions]);
  return [...new Set(reached)];
}

/** The site looks this one up by JavaScript's name for it. */
function withSiteNames(program: Program): Program {
  const declared = program.declared.map((each) =>
    each.name === 'hidden_from_others' ? { ...each, name: 'hiddenFromOthers' } : each,
  );
  return { ...program, declared };
}

/** A step is a whole pass of a loop or a call, where JavaScript counts each jump. */
const STEP_COST = 5;

function parseValid(python: CPython, source: string): PythonTree {
  const error = findSyntaxError(python, source);
  if (error) throw new Refusal('edit.atLine', { ...explainSyntaxError(source, error) });
  return parseFile(source);
}

function runnable(
  python: CPython,
  tree: PythonTree,
  machine: FileMachine,
): Pick<Script, 'start' | 'stepCost'> {
  const setup = { machine, sharedNames: sharedNamesIn(tree, machine) };
  return {
    stepCost: STEP_COST,
    start: async (host) => startInterpreter(python, tree, setup, host),
  };
}

function readPlayer(python: CPython, source: string): PlayerScript {
  const tree = parseValid(python, source);
  const { machine, ...script } = readPlayerFile(tree);
  return { ...script, ...runnable(python, tree, machine) };
}

function readGame(python: CPython, source: string): GameScript {
  const tree = parseValid(python, source);
  const script = readFile(tree, (machine) => ({
    mistakes: likelyMistakesIn(tree, machine),
    numberUses: numberUsesIn(tree, machine),
    prints: source.includes('print'),
  }));
  return {
    ...script,
    program: withSiteNames(script.program),
    ...runnable(python, tree, script.program.machine),
  };
}

function readRule(python: CPython, name: string, source: string, scope: RuleScope): RuleScript {
  const error = findSyntaxError(python, source);
  const tree = parseFile(source);
  const own = snakeCase(name);
  const missing = { line: 1, cause: message('sandbox.noFunction', { name: own }) };
  const fault = error ? explainSyntaxError(source, error) : !declarationOf(tree, own) && missing;
  if (fault) throw new Refusal(fault.cause.code, { ...fault.cause.values, line: fault.line });
  return {
    lineCount: source.split('\n').length,
    stepCost: STEP_COST,
    listingNames: new Map(
      tree.declarations.map((each) => [each.name, helperName(name, each.name)]),
    ),
    list: (original) => listingsInPlaceOf(name, original, tree),
    start: async (host) => startInterpreter(python, tree, scope, host),
  };
}

const languageIn = (python: CPython): Language => ({
  readGame: (source) => readGame(python, source),
  readPlayer: (source) => readPlayer(python, source),
  readRule: (...rule) => readRule(python, ...rule),
  another: async () => languageIn(await python.another()),
});

const unpack = (file: Blob): Promise<ArrayBuffer> =>
  new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();

/** Python, run by CPython. `files` are those of `virtual:python-files`. */
export async function loadPython([wasm, image]: Blob[]): Promise<Language> {
  const unpacking = unpack(image);
  return languageIn(await CPython.load(await unpack(wasm), unpacking));
}
