import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runPlaytest } from '../../../src/sandbox/worker/run-playtest.ts';
import { binned } from '../../../src/game-file/playtest/bars.ts';
import { runTests } from '../../../src/game-file/tests.ts';
import {
  changed,
  gameOf,
  lineWith,
  playtested,
  replayed,
  starter,
  t,
  workerInThisThread,
} from './files.ts';

const [sticks, ticTacToe] = [starter('sticks'), starter('tic-tac-toe')];

test('the playtest finds a planted crash, in the fewest moves that reach it', async () => {
  const plant = 'if (cell === 8 && game.cells[0] === "O") game.nothing.here = 1;';
  const source = changed(
    ticTacToe,
    'game.cells[cell] = MARKS',
    `${plant}\ngame.cells[cell] = MARKS`,
  );
  const { findings } = await playtested(source);
  expect(findings).toMatchObject([{ kind: 'crash', line: lineWith(source, plant), moves: 3 }]);
  expect((await replayed(source, findings[0].record)).error).toContain(
    `Line ${lineWith(source, plant)}`,
  );
});

test('it finds a planted dead end, and the state that no game reaches', async () => {
  const source = changed(sticks, 'count <= game.sticks', 'count < game.sticks');
  const { findings, neverReached } = await playtested(source);
  expect(findings).toMatchObject([{ kind: 'deadEnd', games: 100 }]);
  expect(findings[0].moves).toBeLessThanOrEqual(5);
  expect(await replayed(source, findings[0].record)).toMatchObject({
    phase: 'choosing',
    legal: [],
  });
  expect(neverReached).toEqual(['won']);
});

test('it finds the move after which a game can never end', async () => {
  const trap =
    'game.stuck ||= game.sticks === 13 && count === 3; if (!game.stuck) game.sticks -= count;';
  const { findings } = await playtested(changed(sticks, 'game.sticks -= count;', trap), 8);
  expect(findings).toMatchObject([
    { kind: 'endless', record: expect.stringMatching(/moves=take:3$/) },
  ]);
});

test('its figures for tic-tac-toe are near the exact odds of random play', async () => {
  const { wins, lengths, findings } = await playtested(ticTacToe, 600);
  const exact = [8 / 63, 737 / 1260, 121 / 420];
  for (const [player, games] of wins)
    expect(Math.abs(games / 600 - exact[player])).toBeLessThan(0.05);
  expect(binned(lengths).map(([name]) => name)).toEqual(['5', '6', '7', '8', '9']);
  expect(findings).toEqual([]);
});

test('a test says what differs, and the arrows that none takes are listed', async () => {
  const { results, untested } = runTests(
    await gameOf(changed(ticTacToe, 'context: { player: 1 }', 'context: { player: 2 }')),
  );
  expect(t(results[0].failure)).toBe('context.player should be 2, and is 1.');
  expect(untested).toEqual(['checking::1']);
});

const AT_THE_EIGHTH_MOVE = "game.cells.filter(Boolean).length === 8 && game.cells[4] === ''";

// Each of these is wrong for one move, in about one game in twenty.
test.each([
  [
    'a card that does not exist',
    'function show(game) {',
    `if (${AT_THE_EIGHTH_MOVE}) return [cards(['1X']), button('', 'mark', 4)];`,
  ],
  [
    'a text that is missing',
    'function show(game) {',
    `if (${AT_THE_EIGHTH_MOVE}) return [text(game.none), button('', 'mark', 4)];`,
  ],
  [
    'a value that cannot be kept',
    'function passTurn(game) {',
    `game.odd = ${AT_THE_EIGHTH_MOVE} ? NaN : 0;`,
  ],
  [
    'a change to the top level',
    'function passTurn(game) {',
    `if (${AT_THE_EIGHTH_MOVE}) MARKS.push(1);`,
  ],
])('it finds %s, though it does not check every table', async (_, place, plant) => {
  const source = changed(ticTacToe, place, `${place}\n${plant}`);
  const { findings } = await playtested(source, 200);
  expect(findings).toMatchObject([{ kind: 'crash', line: lineWith(source, plant), moves: 8 }]);
});

test('one worker and two find the same', async () => {
  const source = changed(
    ticTacToe,
    'function passTurn(game) {',
    `function passTurn(game) { if (${AT_THE_EIGHTH_MOVE}) null.x;`,
  );
  const found = async (count) => {
    const workers = Array.from({ length: count }, () => workerInThisThread());
    return runPlaytest(workers, { id: 'file', source }, ({ games }) => games < 150);
  };
  const one = await found(1);
  expect(one.findings).toHaveLength(1);
  expect(await found(2)).toEqual(one);
});

test("an action may hold a game's own search", async () => {
  const source = readFileSync('tests/cases/wanted/gomoku-looks-ahead.js', 'utf8');
  const { context } = await replayed(source, 'moves=put:112');
  expect(context.cells.filter(Boolean).toSorted()).toEqual([1, 2]);
});
