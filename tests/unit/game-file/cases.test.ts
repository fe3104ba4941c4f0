import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openRecord } from '../../../src/engine/playback.ts';
import { textOfFile } from '../../../src/game-file/file-text.ts';
import { openFile } from '../../../src/game-file/open-file.ts';
import { textAsNumberWarnings } from '../../../src/game-file/text-as-number.ts';
import { applyTextEdits, fixOf } from '../../../src/languages/faults.ts';
import { nodeWatchdog, StalledError } from '../../../src/sandbox/node-watchdog.ts';
import { readCases } from '../../read-cases.ts';
import { watch } from '../engine/watch.ts';
import { changed, gameOf, lineWith, replayed, starter, t } from './files.ts';

const FOLDER = 'tests/cases/game-files';
const read = (file) => textOfFile(readFileSync(`${FOLDER}/${file}`));

// A case that allows either a result or an error is held to the result.
test.each(readCases('game-files/cases'))(
  '$file',
  async ({ file, record, expect: expected, error }) => {
    const printed = await replayed(read(file), record);
    if (expected) expect(printed).toMatchObject(expected);
    else expect(printed.error).toMatch(new RegExp(error, 'i'));
  },
);

test('a loop that only calls built-in functions meets the limit of steps', async () => {
  const source = read('freeze-on-win.js');
  const { error } = await replayed(source, 'moves=digit:2,digit:0,digit:2,digit:7');
  expect(error).toContain(`Line ${lineWith(source, 'while (i < 10)')}, in countCoins`);
  expect(error).toContain('limit of 25,000,000 steps');
});

test('an invisible character is named, and its fix mends the file', async () => {
  const source = read('zero-width-space.ts');
  const { reason } = await gameOf(source).catch((refusal) => refusal);
  expect(t(reason)).toContain(`Line ${lineWith(source, '\u200b')}: This line has an invisible`);
  expect(await replayed(applyTextEdits(source, fixOf(reason)))).not.toHaveProperty('error');
});

/** A game whose one event is `go`. */
const gameWith = ({ top = '', start = '{}', go = '', show = "button('Go', 'go')" }) => `
const machine = { initial: 'on', states: { on: { on: { go: { actions: 'go' } } } } };
${top}
function start() { return ${start}; }
function go(game, value) {
  ${go}
}
function show(game) { return [${show}]; }`;

test.each([
  ['0.5', 'go:0.5', 0.5],
  ['false', 'go:false', false],
  ["'7'", 'go:7', '7'],
  ["'007'", 'go:7', '007'],
  ["'false'", 'go:false', 'false'],
  ['-3', 'go:-3', -3],
  ["''", 'go:', ''],
])('a rule gets %s as it was offered', async (offered, move, value) => {
  const source = gameWith({ go: 'game.got = value;', show: `button('Go', 'go', ${offered})` });
  expect(await replayed(source, `moves=${move}`)).toMatchObject({
    context: { got: value },
    legal: [move],
  });
});

test('two different offers that are spelt alike are refused, at the second', async () => {
  const source = gameWith({ show: "button('a', 'go', 7),\nbutton('b', 'go', '7')" });
  const { error } = await replayed(source);
  expect(error).toContain(`Line ${lineWith(source, "'b'")}, in show`);
  expect(error).toContain("both 7 and '7'");
});

test.each([
  ['a closure', 'const next = (() => { let n = 0; return () => ++n; })();', 'game.n = next();'],
  ['a static field', 'class Card { static made = 0; }', 'Card.made++;'],
  ['a Map', 'const seen = new Map();', 'seen.set(1, 2);'],
  ['a field of a function', 'function count() {}', 'count.calls = 1;'],
])('a change to %s is refused', async (_, top, go) => {
  expect((await replayed(gameWith({ top, go }), 'moves=go')).error).toContain('outside the game');
});

test.each([
  ['outside any function', { top: '\n\nfor (let i = 0; i < 9; ) {}' }, 'for (let i'],
  [
    'in an arrow function',
    { top: 'const spin = () => {\n\nwhile (true) {}\n};', go: 'spin();' },
    'while',
  ],
  [
    'round a loop that ends',
    { go: '\nwhile (true) {\nfor (let i = 0; i < 9; i++) {}\n}' },
    'while',
  ],
])('an endless loop %s is put on its own line', async (_, parts, loop) => {
  const source = gameWith(parts);
  expect((await replayed(source, 'moves=go')).error).toContain(`Line ${lineWith(source, loop)}`);
});

test.each([
  ['grid(Array(401).fill(0), 20)', 'list of 401 items, and the limit is 400'],
  ['grid([1], 21)', 'given 21, and the limit there is 20'],
  ["text('a'.repeat(2001))", 'text of 2,001 characters, and the limit is 2,000'],
  ["cards(Array(121).fill('AS'))", 'list of 121 items, and the limit is 120'],
  ["grid(Array(400).fill('x'), 20, { move: 'go' })", 'limit of 2,000 moves'],
])('%s names the limit that it passes', async (show, words) => {
  expect((await replayed(gameWith({ show }))).error).toContain(words);
});

test('a lost line of the machine, a local name and a full-width bracket are told as they are', async () => {
  const source = starter('tic-tac-toe');
  const without = source.split('\n').toSpliced(13, 1).join('\n');
  expect(source.split('\n')[13].trim()).toBe('},');
  expect((await replayed(without)).error).toMatch(/^Line 14: A } is missing/);

  const local = gameWith({ top: "const MARKS = ['x'];", go: 'const mark = 1;\ngame.n = marks;' });
  expect((await replayed(local, 'moves=go')).error).toContain('Did you mean mark?');

  const wide = gameWith({ go: 'if （value) game.n = 1;' });
  expect((await replayed(wide)).error).toContain('full-width');
});

test('a list that is filled with one list is warned of, and the fix gives separate ones', async () => {
  const source = gameWith({ start: '{ piles: Array(2).fill([]) }', go: 'game.piles[0].push(1);' });
  const [warning] = (await gameOf(source)).program.warnings;
  expect(t(warning)).toContain(`Line ${lineWith(source, 'fill')}`);
  expect((await replayed(source, 'moves=go')).context.piles).toEqual([[1], [1]]);
  const mended = applyTextEdits(source, fixOf(warning));
  expect((await replayed(mended, 'moves=go')).context.piles).toEqual([[1], []]);
});

test('text that is added to a number is warned of, and text that is meant as text is not', async () => {
  const show = "button('Two', 'go', '2')";
  const source = gameWith({ start: '{ total: 1 }', go: 'game.total += value;', show });
  const [warning] = textAsNumberWarnings(await gameOf(source));
  expect(t(warning)).toContain(`Line ${lineWith(source, '+= value')}`);
  const mended = applyTextEdits(source, fixOf(warning));
  expect((await replayed(mended, 'moves=go:2')).context.total).toBe(3);

  const typed = changed(source, 'total: 1', "total: ''");
  const numeric = changed(source, "'2'", '2');
  for (const fine of [mended, typed, numeric])
    expect(textAsNumberWarnings(await gameOf(fine))).toEqual([]);
});

test('an arrow to its own state is warned of if it skips an entry', async () => {
  const source = changed(read('self-arrow-entry-1.js'), 'reenter: true', '');
  expect((await gameOf(source)).program.warnings.map((each) => t(each)).join()).toContain(
    'reenter: true',
  );
});

test('a move that no arrow takes is refused, even if its value would open an automatic one', async () => {
  const source = `const machine = { initial: 'on', states: {
      on: { on: { go: {} }, always: { guard: 'isTwo', target: 'off' } }, off: { on: { other: {} } } } };
    const start = () => ({});
    const isTwo = (game, value) => value === 2;
    const show = () => [button('Go', 'go', 1), button('Other', 'other', 2)];`;
  expect((await replayed(source, 'moves=other:2')).error).toContain('is not legal');
});

test('work that no budget can count is stopped by the watchdog', async () => {
  const top =
    "const one = 'a'.repeat(2e6); const other = 'a'.repeat(2e6);\nwhile (one === other) {}";
  const opening = openFile(gameWith({ top }), { watchdog: nodeWatchdog('game.js', 0.3) });
  await expect(opening).rejects.toThrow(StalledError);
});

test.each(['２', '①'])('a move on the digit %s replays as it was offered', async (digit) => {
  const source = gameWith({ go: 'game.got = value;', show: `button('Go', 'go', '${digit}')` });
  const { legal } = await replayed(source);
  expect((await replayed(source, `moves=${legal[0]}`)).context).toEqual({ got: digit });
});

test('the timeline names a move by the button that offered it', async () => {
  const show = "button(`Go ${game.count}`, 'go')";
  const { game, code } = await openFile(
    gameWith({ start: '{ count: 1 }', go: 'game.count++;', show }),
  );
  const { record } = openRecord([game], 'game=file&seed=1&moves=go,go').history;
  const { nearby } = watch({ game, code, record }).scene().timeline;
  expect(nearby.slice(1).map(({ label }) => t(label))).toEqual(['Go 1', 'Go 2']);
});

test('a guard that returns an assignment gets a warning at that line', async () => {
  const source = starter('sticks').replace('return game.sticks === 0;', 'return game.sticks = 0;');
  const { program } = await gameOf(source);
  expect(program.warnings.map((warning) => t(warning))).toEqual([
    expect.stringMatching(new RegExp(`^Line ${lineWith(source, 'sticks = 0')}: .*===`)),
  ]);
});
