import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { holdAt, holdAtInPython } from '../unit/game-file/pig.ts';
import { readCases } from '../unit/helpers.ts';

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

test.each(readCases('banqi-perft'))('perft to depth 6: $record', ({ record, perft }) => {
  expect(faceup(['perft', '--depth', '6', record]).lines()[0].count).toBe(perft[5]);
});

test('odds, simulate and best answer their own game, and name any other', () => {
  const records = ['game=blackjack&table=mercy', 'game=banqi', 'game=banqi&moves=resign'];
  const error = (text) => ({ error: expect.stringContaining(text) });
  expect(faceup(['odds', ...records]).lines()).toMatchObject([
    { ev: expect.closeTo(0.000909, 6) },
    error('"banqi"'),
    error('"banqi"'),
  ]);
  expect(faceup(['simulate', '--rounds', '100', records[0]]).lines()).toMatchObject([
    { rounds: 100, standardError: expect.closeTo(0.09, 1) },
  ]);
  expect(faceup(['best', '--ms', '10', ...records]).lines()).toMatchObject([
    error('"blackjack"'),
    { move: expect.stringMatching(/^[a-d][1-8]$/) },
    error('over'),
  ]);
});

test('engine speaks MGTP, and goes on after a malformed line', () => {
  const talk = [
    ['1 name', '=1 FaceUp'],
    ['7 reset_board', '=7'],
    ['nonsense', '?'],
    ['3 dance', '?3'],
    ['11 flip a1 R', '=11'],
    ['11 flip a1 p', '?11'],
    ['11 flip z9', '?11'],
    ['11 flip a2 m', '=11'],
    ['10 move a1 a2', '?10'],
    ['11 flip d8 P', '=11'],
    ['16 time_left black 900000', '=16'],
    ['12 genmove', '?12'],
    ['12 genmove black', expect.stringMatching(/^=12 [a-d][1-8] [a-d][1-8]$/)],
    ['10 move a2 a1', '=10'],
    ['17 showboard', '=17 XXXP/XXXX/XXXX/XXXX/XXXX/XXXX/-XXX/mXXX'],
    [`18 init_board ${[...'X--P--------------------r---C--k00000000010000'].join(' ')}`, '=18'],
    ['17 showboard', '=17 X--P/----/----/----/----/----/r---/C--k'],
    ['10 move a2 a1', '=10'],
    ['10 move d1 d2', '?10'],
    ['11 flip a8 n', '=11'],
    [`18 init_board ${[...'X--P--------------------r---C--k00000000000000'].join(' ')}`, '?18'],
    ['18 init_board X X', '?18'],
    ['5 quit', '=5'],
  ];
  const { status, stdout } = faceup(
    ['engine', '--ms', '20'],
    `${talk.map(([request]) => request).join('\r\n')}\r\n1 name\r\n`,
  );
  expect([status, ...stdout.trim().split('\n')]).toEqual([0, ...talk.map(([, reply]) => reply)]);
});

const STICKS = 'content/starters/sticks/game.js';

function fileWith(from, to) {
  const path = join(mkdtempSync(join(tmpdir(), 'faceup-')), 'game.ts');
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  writeFileSync(path, readFileSync(STICKS, 'utf8').replace(from, to));
  return path;
}

test('replay --game plays a file, from arguments or standard input', () => {
  const { status, lines } = faceup(
    ['replay', '--game', STICKS],
    'seed=7&moves=take:2,take:3\nmoves=take:4\n',
  );
  expect(lines()).toEqual([
    {
      record: 'seed=7&moves=take:2,take:3',
      phase: 'choosing',
      legal: ['take:1', 'take:2', 'take:3'],
      context: { sticks: 8, player: 1 },
    },
    { error: expect.stringContaining('Move 1, "take:4", is not legal.') },
  ]);
  expect(status).toBe(1);
  const broken = faceup(['replay', '--game', fileWith("'isEmpty'", "'isEmty'"), 'seed=1']);
  expect(broken.lines()).toEqual([
    {
      error: expect.stringContaining(
        'Line 20: There is no function called isEmty. Did you mean isEmpty?',
      ),
    },
  ]);
});

test.each([
  ['a sound game', 'sticks: 13', 'sticks: 13', 0, 'No crash'],
  ['a failing test', 'player: 1 } }', 'player: 2 } }', 1, 'FAIL  The last stick wins'],
  [
    'a dead end',
    'count <= game.sticks',
    'count <= game.sticks && game.sticks !== 11',
    1,
    'moves=take:2\n',
  ],
])('test tells of %s', (_, from, to, wanted, words) => {
  const { status, stdout } = faceup(['test', fileWith(from, to)]);
  expect(stdout).toContain(words);
  expect(status).toBe(wanted);
});

test('test --fix mends what a warning points to, and keeps the file as it was', () => {
  const file = fileWith('sticks: 13', 'piles: Array(2).fill([]), sticks: 13');
  const before = readFileSync(file, 'utf8');
  expect(faceup(['test', '--fix', file]).stdout).toMatch(/^Fixed: Line \d+: fill puts/);
  expect(readFileSync(file, 'utf8')).toContain('piles: Array.from({ length: 2 }, () => []),');
  expect(readFileSync(`${file}.bak`, 'utf8')).toBe(before);
});

test('replay and test take a .py file, and print what they do for its JavaScript twin', () => {
  const python = STICKS.replace('.js', '.py');
  for (const run of [
    (file) => ['replay', '--game', file, 'seed=7&moves=take:2'],
    (file) => ['test', file],
  ])
    expect(faceup(run(python))).toMatchObject({ status: 0, stdout: faceup(run(STICKS)).stdout });
});

test('test --fix mends a .py file as Windows saves it, and its errors are in Python', () => {
  const file = fileWith('', '').replace('.ts', '.py');
  const source = readFileSync(STICKS.replace('.js', '.py'), 'utf8');
  const saved = (from, to) => `\ufeff${source.replace(from, to).replaceAll('\n', '\r\n')}`;
  writeFileSync(file, saved("'sticks': 13", "'piles': [[]] * 2, 'sticks': 13"));
  expect(faceup(['test', '--fix', file]).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toContain("'piles': [[] for _ in range(2)],");
  writeFileSync(file, saved("game['sticks'] -=", 'game.sticks -='));
  expect(faceup(['replay', '--game', file, 'moves=take:1']).lines()[0].error).toMatch(
    /Line 39, in take_sticks: AttributeError: .*\['sticks'\]/,
  );
});

test('match gives one result for twin players, and a player that crashes loses', () => {
  const folder = dirname(fileWith('', ''));
  function match(name, source) {
    writeFileSync(join(folder, name), source);
    const game = 'content/make/pig/true.js';
    return faceup(['match', '--game', game, '--games', '40', join(folder, name), 'random']);
  }
  const [result] = match('ten.js', holdAt(10).source).lines();
  expect(result).toMatchObject({ games: 40, draws: 0, faults: [0, 0] });
  expect(result.wins[0]).toBeGreaterThan(result.wins[1]);
  expect(match('ten.py', holdAtInPython(10).source).lines()).toEqual([result]);

  const broken = match('broken.js', 'function strategy(game) {\n  return game.no.such;\n}');
  // In one game, random wins before the other has had a move.
  expect(broken.lines()).toMatchObject([{ wins: [0, 40], faults: [39, 0] }]);
  expect(broken.stderr).toMatch(/broken\.js: Line 2, in strategy/);
});
