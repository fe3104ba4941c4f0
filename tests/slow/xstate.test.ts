import * as fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { assign, createActor, createMachine } from 'xstate';
import { openRecord } from '../../src/engine/playback.ts';
import { report } from '../../src/engine/report.ts';
import { legalMoves } from '../../src/engine/legality.ts';
import { simPositionOf, spellEvent } from '../../src/game-file/simulator.ts';
import { Playout } from '../../src/game-file/playout.ts';
import { inPython } from '../unit/python/files.ts';
import { gameOf } from '../unit/game-file/files.ts';

const STATES = ['a', 'b', 'c', '丁'];
const MOVES = ['x', 'x:2', 'y:1', 'y:go', '走:3'];

const GUARDS = {
  isEven: (game) => game.sum % 2 === 0,
  isLarge: (game, value) => value > 1,
  isThird: (game) => game.sum++ % 3 === 0,
  hasFuel: (game) => game.fuel > 0,
};
const ACTIONS = {
  add: (game, value) => void (game.sum += typeof value === 'number' ? value : 1),
  note: (game, value) => game.log.push(value ?? null),
  stir: (game) => void (game.sum = (game.sum * 3 + game.log.length) % 17),
  burn: (game) => game.fuel--,
};
const first = () => ({ sum: 0, fuel: 6, log: [] });

const oneOrMore = (item) => fc.oneof(item, fc.array(item, { minLength: 1, maxLength: 3 }));
const some = (parts) => fc.record(parts, { requiredKeys: [], noNullPrototype: true });
const actions = oneOrMore(fc.constantFrom('add', 'note', 'stir'));
const guard = fc.constantFrom(...Object.keys(GUARDS));
const state = fc.constantFrom(...STATES);

function events(target) {
  const arrows = oneOrMore(
    fc.oneof(target, some({ guard, actions, target, reenter: fc.boolean() })),
  );
  return some({ x: arrows, y: arrows, 走: arrows });
}
// Each automatic arrow burns fuel, so none goes round for ever.
const automatic = fc.record(
  {
    guard: fc.constant('hasFuel'),
    actions: actions.map((names) => ['burn', names].flat()),
    target: state,
    reenter: fc.boolean(),
  },
  { requiredKeys: ['guard', 'actions'], noNullPrototype: true },
);
const waiting = some({
  on: events(state),
  always: oneOrMore(automatic),
  entry: actions,
  exit: actions,
  tags: fc.constantFrom('over', ['odd']),
});
const final = some({ entry: actions, exit: actions }).map((rest) => ({ ...rest, type: 'final' }));
const machines = fc.record(
  {
    initial: fc.constantFrom('a', 'b'),
    on: events(state.map((name) => `.${name}`)),
    states: fc.record({ a: waiting, b: waiting, c: waiting, 丁: fc.oneof(waiting, final) }),
  },
  { requiredKeys: ['initial', 'states'] },
);

function eventOf(move) {
  const [type, value] = move.split(':');
  return { type, value: /^\d/.test(value) ? Number(value) : value };
}

function fileOf(machine) {
  const functions = Object.entries({ ...GUARDS, ...ACTIONS, start: first });
  const buttons = MOVES.map(eventOf).map(
    ({ type, value }) => `button('', '${type}', ${JSON.stringify(value)})`,
  );
  return `const machine = ${JSON.stringify(machine)};
    ${functions.map(([name, body]) => `const ${name} = ${body};`).join('\n')}
    function show() { return [${buttons}]; }
    function winner() { return 0; }`;
}

function pythonFileOf(machine) {
  const buttons = MOVES.map(eventOf).map(({ type, value }) =>
    value ? `button('', '${type}', ${JSON.stringify(value)})` : `button('', '${type}')`,
  );
  return `import random
machine = ${JSON.stringify(machine)
    .replace(/\btrue\b/g, 'True')
    .replace(/\bfalse\b/g, 'False')}
def start(): return {'sum': 0, 'fuel': 6, 'log': []}
def show(): return [${buttons}]
def winner(): return 0
def isEven(game): return game['sum'] % 2 == 0
def isLarge(game, value): return isinstance(value, int) and value > 1
def isThird(game):
    game['sum'] += 1
    return game['sum'] % 3 == 1
def hasFuel(game): return game['fuel'] > 0
def add(game, value): game['sum'] += value if isinstance(value, int) else 1
def note(game, value): game['log'].append(value)
def stir(game): game['sum'] = (game['sum'] * 3 + len(game['log'])) % 17
def burn(game): game['fuel'] -= 1`;
}

const withChance = (source, roll, isWanted) =>
  isWanted ? source.replace(' * 3 +', ` + ${roll} +`) : source;

const FILES = [
  ['JavaScript', (machine, chance) => gameOf(withChance(fileOf(machine), 'random(5)', chance))],
  [
    'Python',
    (machine, chance) =>
      gameOf(withChance(pythonFileOf(machine), 'random.randrange(5)', chance), inPython),
  ],
];

/** The same literal in XState's own actor, with no part of our engine. */
function actorOf(machine) {
  const each = (functions, wrap) =>
    Object.fromEntries(Object.entries(functions).map(([name, body]) => [name, wrap(body)]));
  const guards = each(
    GUARDS,
    (body) =>
      ({ context, event }) =>
        body(structuredClone(context), event.value),
  );
  const actions = each(ACTIONS, (body) =>
    assign(({ context, event }) => {
      const game = structuredClone(context);
      body(game, event.value);
      return game;
    }),
  );
  return createActor(createMachine({ ...machine, context: first() }, { guards, actions })).start();
}

test.each(FILES)(
  '%s: random machines go where XState takes them, and refuse what it refuses',
  async (_, open) => {
    let made = 0;
    const agrees = async (machine, picks) => {
      const [game, actor] = [await open(machine), actorOf(machine)];
      const moves = [];
      for (const pick of picks) {
        const snapshot = actor.getSnapshot();
        // `can` says no to an arrow that does nothing, which still makes a move.
        const isTaken = (move) => actor.logic.getTransitionData(snapshot, eventOf(move)).length > 0;
        const legal = snapshot.status === 'done' ? [] : MOVES.filter(isTaken);
        const { history, fault } = openRecord([game], `game=file&moves=${moves}`);
        expect(fault).toBeUndefined();
        const ours = report(history);
        expect([ours.phase, ours.context, ours.legal]).toEqual([
          snapshot.value,
          snapshot.context,
          legal.toSorted(),
        ]);
        if (legal.length === 0) return;
        moves.push(legal[pick % legal.length]);
        actor.send(eventOf(moves.at(-1)));
        made++;
      }
    };
    const picks = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });
    await fc.assert(fc.asyncProperty(machines, picks, agrees), { seed: 15, numRuns: 120 });
    expect(made).toBeGreaterThan(500);
  },
);

test.each(FILES)(
  '%s: a playout inside the interpreter makes the moves that XState makes',
  async (_, open) => {
    let made = 0;
    const agrees = async (machine, seed) => {
      const game = await open(machine, true);
      const newPlayout = () => {
        const states = new Set();
        const playout = new Playout(game, (state) => states.add(state));
        playout.begin(String(seed));
        return [playout, states];
      };
      const [inside, statesInside] = newPlayout();
      const steps = vi.spyOn(game.stepper, 'steps');
      const { kind } = inside.finish(() => {}, String(seed), 12);
      // XState is asked only to confirm a dead end.
      expect(steps.mock.results.flatMap(({ value }) => value)).toEqual([]);

      const [stepped, statesStepped] = newPlayout();
      for (const move of inside.moves) {
        const turn = game.simulator.nextTurn(simPositionOf(stepped.position));
        expect(turn.moves.map(spellEvent).sort()).toEqual(
          legalMoves(game, stepped.position).sort(),
        );
        expect(stepped.take(move)).toBe(true);
      }
      expect(inside.position.state).toEqual(stepped.position.state);
      expect(inside.position.context).toEqual(stepped.position.context);
      expect(statesInside).toEqual(statesStepped);
      if (kind === 'deadEnd') expect(legalMoves(game, stepped.position)).toEqual([]);
      made += inside.moves.length;
    };
    await fc.assert(fc.asyncProperty(machines, fc.nat(), agrees), { seed: 22, numRuns: 80 });
    expect(made).toBeGreaterThan(150);
  },
);

// The simulation reads a table's moves by itself, so each kind of part is held to the table's reader.
describe.each([
  ['js', {}],
  ['py', inPython],
])('%s', (extension, options) => {
  test.each(readdirSync('content/starters'))('%s is simulated as XState plays it', async (name) => {
    const game = await gameOf(
      readFileSync(`content/starters/${name}/game.${extension}`, 'utf8'),
      options,
    );
    const [inside, stepped] = [new Playout(game), new Playout(game)];
    inside.finish(() => inside.begin('7'), '7', 15);
    stepped.begin('7');
    for (const move of inside.moves) {
      const { table, position } = stepped;
      if (table.inputs.length === 0 && !table.offers.has('after')) {
        const listed = game.simulator.nextTurn(simPositionOf(position)).moves.map(spellEvent);
        expect(listed.sort()).toEqual(legalMoves(game, position).sort());
      }
      expect(stepped.take(move)).toBe(true);
    }
    expect(inside.moves.length).toBeGreaterThan(0);
    expect(inside.position.context).toEqual(stepped.position.context);
  });
});
