import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeOf } from '../../src/build/code.ts';
import { gameNamed } from '../../src/games/all.ts';

// Samples taken from a release. Teachers' files and stored answers lean on them, so they only ever grow.

const read = (name) => readFileSync(`tests/formats/${name}`, 'utf8');
const readLines = (name) =>
  read(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(Object.entries(JSON.parse(read('names-v1.json'))))(
  '%s keeps its names',
  (id, released) => {
    const game = gameNamed(id);
    const { states, arrows } = game.outline;
    const names = [
      ...Object.keys(states).map((state) => `state ${state}`),
      ...arrows.flatMap(({ id, event }) => [`arrow ${id}`, `event ${event}`]),
      ...Object.entries(codeOf(game).listings).map(([name, { params }]) =>
        params
          ? `rule ${name}(${params.map(([param]) => param).join(', ')})`
          : name.replace(':', ' '),
      ),
    ];
    expect(released.filter((name) => !names.includes(name))).toEqual([]);
  },
);

test.each(readLines('hunts-v1.jsonl'))('$rule still has $from, once', ({ game, rule, from }) => {
  const squeeze = (text) => text.trim().replace(/\s+/g, ' ');
  const { text } = codeOf(gameNamed(game)).listings[rule];
  expect(squeeze(text).split(squeeze(from))).toHaveLength(2);
});

test('replay prints what it did, for the games and answers of the lessons', () => {
  const samples = readLines('replay-v1.jsonl');
  const { stdout } = spawnSync(process.execPath, ['lib/faceup.js', 'replay'], {
    input: samples.map(({ record }) => record).join('\n'),
    encoding: 'utf8',
  });
  expect(stdout.trim().split('\n')).toEqual(samples.map(({ printed }) => JSON.stringify(printed)));
});
