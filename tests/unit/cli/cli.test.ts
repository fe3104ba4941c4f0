import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function faceup(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['lib/faceup.js', ...args], {
    input,
    encoding: 'utf8',
  });
  return {
    status,
    stdout,
    stderr,
    lines: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

test('replay prints a line for each argument', () => {
  const { status, lines } = faceup([
    'replay',
    'GAME=Duel&cards=k,2&moves=draw&at=0',
    'game=blackjack',
  ]);
  expect(status).toBe(0);
  expect(lines()).toMatchObject([
    { record: 'game=duel&cards=K,2&seed=0&moves=draw', player: { total: 13 } },
    { phase: 'betting', legal: ['bet', 'deal', 'raise', 'restart'] },
  ]);
});

test('a bad line gets an error, the rest go on, and the status is 1', () => {
  const { status, lines } = faceup(
    ['replay'],
    '\uFEFFgame=duel\r\n\r\ngame=chess\r\ngame=duel&moves=draw',
  );
  expect(status).toBe(1);
  expect(lines()).toMatchObject([
    { phase: 'ready' },
    { error: expect.stringContaining('"chess"') },
    { phase: 'drawing' },
  ]);
});

test('an unknown command is named, on standard error', () => {
  expect(faceup(['dance'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('"dance"'),
  });
});
