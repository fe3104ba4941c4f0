import { expect, test } from 'vitest';
import { readExercise } from '../../../src/build/content/exercises.ts';
import { openRecord } from '../../../src/core/playback.ts';
import { trace, withRules } from '../../../src/core/tracer.ts';
import { judge } from '../../../src/course/exercises/judge.ts';
import { GAMES } from '../../../src/games/all.ts';
import { handTotal } from '../../../src/games/blackjack/rules/totals.ts';
import { loadRule } from '../../../src/sandbox/sandbox.ts';

const { exercise, cases } = readExercise('cannon-screens');
const withBody = (body) =>
  `function findScreens(board, from, to) {\n  const found = [];\n  ${body}\n}`;

test.each([
  ['loop', 3, 'while (true) {}'],
  ['loop', 3, 'for (;;) { try { while (true) {} } catch {} }'],
  ['loop', 3, '/(a+)+b/.test("a".repeat(99))'],
  ['recursion', 1, 'return findScreens(board, from, to)'],
  ['memory', 3, 'found.push(new Uint8Array(1e9))'],
  ['memory', 3, 'while (true) found.push("x".repeat(1e5) + found.length)'],
  ['memory', 1, 'return Array(50000).fill("square")'],
  ['badCall', 3, 'return squaresBetween("a1", "b3")'],
  ['threw', 3, 'throw new Error("no")'],
  ['unknownName', 3, 'return Found'],
  ['constant', 3, 'found = 1'],
  ['noValue', 3, 'return found[1].length'],
  ['notAFunction', 3, 'found.append(1)'],
  ['notAList', 3, 'for (const x of 5) {}'],
  ['syntax', 3, 'if found: return 1'],
  ['wideSign', 3, 'return found；'],
  ['declaredTwice', 3, 'let found = 1'],
  ['unclosed', 1, 'if (from) {'],
  ['tooLong', 1, ' '.repeat(10_000)],
  ['noReturn', undefined, ''],
  ['wrongKind', undefined, 'return 0 / 0'],
  ['wrongKind', undefined, 'return Promise.resolve([])'],
])('%s is reported at line %s (%#)', async (cause, line, body) => {
  const { fault } = await judge(exercise, withBody(body), cases);
  expect([fault.code, fault.values?.line]).toEqual([`sandbox.${cause}`, line]);
});

test('code finds no page, storage or network', async () => {
  const names = [
    'window',
    'document',
    'localStorage',
    'fetch',
    'XMLHttpRequest',
    'WebSocket',
    'process',
    'require',
    'postMessage',
    'Math',
  ];
  const rule = await loadRule(
    exercise,
    withBody(
      `const world = pieceAt.constructor('return this')(); return ${JSON.stringify(names)}.filter((name) => name in world)`,
    ),
  );
  expect(rule()).toEqual(['Math']);
});

test("a student's code is traced as ours is, through helpers and into our rules", async () => {
  const code =
    'function twice(n) {\n  return n * 2\n}\nfunction handTotal(cards, values) {\n  let sum = 0\n  for (const card of cards)\n    sum += cardValue(card, values)\n  return twice(sum)\n}';
  const rule = await loadRule(readExercise('hand-total').exercise, code);
  const [frame] = withRules({ handTotal: rule }, () =>
    trace(() => handTotal(['KS', '3H'], 'standard')),
  );
  expect(
    frame.runs.map(({ line, notes, calls }) =>
      [line, ...calls.map(({ name }) => name), ...notes.map(({ value }) => value)].join(' '),
    ),
  ).toEqual(['5 0', '6', '6 KS', '7 cardValue 10', '6 3H', '7 cardValue 13', '8 own:twice 26']);
});

test('a changed rule that makes the machine loop is refused', () => {
  const { fault } = withRules({ dealerMustDraw: () => true }, () =>
    openRecord(GAMES, 'game=blackjack&table=mercy&moves=deal,stand'),
  );
  expect(fault.values.reason.code).toBe('edit.machineLoops');
});

test('a wrong field of a result is named', async () => {
  const { exercise, cases } = readExercise('leftovers');
  const { fault } = await judge(exercise, exercise.start.text.replace('duel.player', '0'), cases);
  expect(fault).toMatchObject({
    code: 'sandbox.wrongPart',
    values: { path: 'player', kind: { code: 'kind.list' } },
  });
});
