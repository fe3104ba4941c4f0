import { randomFraction, useChance } from './built-ins.js';
import { parse, stringify } from './cost.js';
import { startDebugging } from './debug.js';
import { entryPoint, helpers } from './entry.js';
import { define, host, refusal } from './host.js';
import { countParts, kit, shareTokens } from './kit.js';
import { isPlain, plainCopy } from './plain-copy.js';
import { lastTried, playOut } from './playout.js';
import { restoreGame, saveGame } from './save.js';
import { statesOf } from './simulation.js';
import { describe } from './snapshot.js';
import { step } from './step.js';
import { askStrategy } from './strategy.js';
import { TopLevel } from './top-level.js';
import { foldLongCalls, withTracing } from './trace.js';

// Answers calls into a game's file.

/** @typedef {import('./types.d.ts').StudentFunction} StudentFunction */
/** @typedef {import('./types.d.ts').DebugTarget} DebugTarget */
/** @typedef {import('./top-level.js').Variable} Variable */

/** @type {import('./types.d.ts').GameSetup} */
const setup = parse(host.setup());
const readOnly = new Set(setup.readOnlyFunctions);

/** @type {TopLevel} */
let top;
/** @type {{ text: string, game: object } | undefined} The last `game`, if no call can have changed it. */
let kept;
let isLoading = false;
let isQuiet = false;

/** @type {(...values: unknown[]) => void} */
function log(...values) {
  if (!isQuiet && host.isLogging())
    host.log(values.map(describe).join(' '), `${new Error().stack}`);
}

define(globalThis, { ...kit, console: new Proxy({}, { get: () => log }) }, false);
define(Math, {
  random() {
    if (isLoading) throw refusal('file.earlyChance');
    return randomFraction();
  },
});

/** @type {(script: import('./types.d.ts').CompiledScript) => void} */
function load(script) {
  /** @type {Variable[]} */
  const variables = [];
  /** @type {Variable[]} */
  const captured = [];
  /** @type {(list: Variable[]) => (name: string, read: () => unknown, isAssigned: boolean) => void} */
  const addTo = (list) => (name, read, isAssigned) => {
    list.push({ name, read, isAssigned });
  };
  const scopes = { isLoading: true, declare: addTo(variables), capture: addTo(captured) };
  isLoading = true;
  script({ ...helpers, $scopes: scopes });
  isLoading = false;
  scopes.isLoading = false;
  top = new TopLevel(variables, captured, setup.sharedNames);
  kept = undefined;
}

/** @type {(text: string, name: string) => object} */
function gameFor(text, name) {
  const game = kept?.text === text ? kept.game : restoreGame(text, top);
  kept = readOnly.has(name) ? { text, game } : undefined;
  return game;
}

/** @type {(name: string, stream: string) => StudentFunction} */
function prepared(name, stream) {
  useChance(stream);
  top.rewindPatterns();
  return /** @type {StudentFunction} */ (top.values[name]);
}

/** @type {(name: string, stream: string, args: unknown[]) => unknown} */
function callStudentFunction(name, stream, args) {
  const result = prepared(name, stream).apply(undefined, args);
  requireTopUnchanged();
  return result;
}

/** @type {(kind: string, name: string, text: string, args: unknown[]) => string} */
function call(kind, name, text, args) {
  const game = gameFor(text, name);
  // Only `start` and actions move the game's generator on.
  const result = callStudentFunction(name, kind === 'action' ? '' : name, [game, ...args]);
  if (kind === 'action') return saveGame(game, top);
  return kind === 'guard' ? String(Boolean(result)) : (stringify(result) ?? 'null');
}

function start() {
  const game = callStudentFunction('start', '', []);
  if (typeof game !== 'object' || game === null || Symbol.iterator in game)
    throw refusal('file.badStart', { given: describe(game) });
  return saveGame(game, top);
}

/** @type {(name: string, text: string, args: unknown[]) => string} Finds the line that spoils `game`. */
function actAndWatch(name, text, args) {
  const game = restoreGame(text, top);
  /** @type {Error | undefined} */
  let spoilt;
  startDebugging((line) => {
    try {
      saveGame(game, top);
      spoilt = undefined;
    } catch (error) {
      spoilt ??= Object.assign(Object(error), { line });
    }
  });
  callStudentFunction(name, '', [game, ...args]);
  if (spoilt) throw spoilt;
  return '';
}

/** @type {(line?: number) => void} */
function requireTopUnchanged(line) {
  const name = top.findChange();
  if (name) throw refusal('file.changesTop', { name }, line);
}

/** @type {(name: string) => boolean} */
const isFunction = (name) => typeof top.values[name] === 'function';

/** @type {(game: object) => object} */
const copyOf = (game) => plainCopy(game, top.ids) ?? restoreGame(saveGame(game, top), top);

/** @type {import('./types.d.ts').FileRules} */
const rules = {
  states: statesOf(setup.machine),
  has: isFunction,
  restore: (text) => restoreGame(text, top),
  save: (game) => saveGame(game, top),
  read(name, game, first, second) {
    const own = readOnly.has(name) ? game : copyOf(game);
    const rule = prepared(name, name);
    if (second !== undefined) return rule(own, first, second);
    return first === undefined ? rule(own) : rule(own, first);
  },
  act(name, game, value) {
    const action = prepared(name, '');
    return value === undefined ? action(game) : action(game, value);
  },
  requireKeepable: (game) => isPlain(game) || saveGame(game, top),
  requireTopUnchanged,
};

/** @type {(request: import('../../language.ts').StrategyRequest) => string} */
function chooseMove({ name, game, player, isSaved }) {
  const read = isSaved ? rules.restore : parse;
  return askStrategy(read, (moves) => callStudentFunction(name, '', [read(game), moves, player]));
}

/** @type {(request: import('../../language.ts').CallRequest, target?: DebugTarget) => string} */
function reply(request, target) {
  switch (request.kind) {
    case 'load':
      return stringify(Object.keys(top.values).filter(isFunction));
    case 'read':
      return stringify(top.values[request.name]) ?? 'null';
    case 'start':
      return start();
    case 'playout':
      return playOut(rules, request);
    case 'lastTried':
      return lastTried();
    case 'step':
      return step(rules, request);
    case 'strategy':
      return chooseMove(request);
    case 'rule':
      throw new Error('This is a game.');
    default:
      if (target?.watch === 'game') return actAndWatch(request.name, request.game, request.args);
      return call(request.kind, request.name, request.game, request.args);
  }
}

export const { answer, busiestLoop } = entryPoint((script, request, mode, target) => {
  startDebugging();
  countParts();
  shareTokens(request.kind === 'playout' || request.kind === 'step');
  foldLongCalls(request.kind === 'strategy');
  // A call that was refused may have changed a variable.
  if (!top || isLoading || mode === 'debug' || top.findChange()) {
    isQuiet = request.kind !== 'load';
    withTracing(false, () => load(script));
    if (mode !== 'debug') top.freeze();
    isQuiet = false;
  }
  countParts(target?.partNumber);
  if (target?.watch === 'topLevel') {
    top.watchEverything();
    startDebugging(requireTopUnchanged);
  }
  return withTracing(mode === 'traced', () => reply(request, target));
});
