import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openRecord } from '../../../src/engine/playback.ts';
import { guesserFor } from '../../../src/game-file/computer/guess.ts';
import { StrategyTrace } from '../../../src/game-file/players/strategy-trace.ts';
import { dataOf } from '../../../src/languages/saved-game.ts';
import * as python from '../python/files.ts';
import * as javaScript from './files.ts';

const { changed, choiceIn, gameOf, questionIn, replayed, starter } = javaScript;

/** The two players' moves, turn about. */
const turns = (event, first, second) =>
  `moves=${first.flatMap((cell, at) => [cell, ...second.slice(at, at + 1)]).map((cell) => `${event}:${cell}`)}`;

describe.each([
  ['JavaScript', javaScript],
  ['Python', python],
])('%s', (_, files) => {
  test('on the largest board, the easiest level takes a win and blocks a loss', async () => {
    const game = await files.gameOf(changed(files.starter('gomoku'), 'SIZE = 15', 'SIZE = 20'));
    expect(choiceIn(game, turns('place', [396, 397, 398, 399], [0, 1, 2, 3]))).toBe('place:395');
    expect(choiceIn(game, turns('place', [396, 397, 398, 399], [0, 50, 100]))).toBe('place:395');
  });

  test('it deals again only the cards that it has not seen', async () => {
    const game = await files.gameOf(files.starter('big-two'));
    const record = 'seed=1&moves=play:0,pass,pass,pass,play:0';
    const { hands } = (await files.replayed(files.starter('big-two'), record)).context;
    const guess = guesserFor(game, questionIn(game, record));
    const guesses = [0, 1].map((round) => dataOf(guess(round).saved).hands);
    for (const guessed of guesses) {
      expect(guessed[0]).toEqual(hands[0]);
      expect(guessed.map(({ length }) => length)).toEqual([13, 13, 13, 11]);
      expect(guessed.flat().sort()).toEqual(hands.flat().sort());
      expect(guessed[1].toSorted()).not.toEqual(hands[1].toSorted());
    }
    expect(guesses[0]).not.toEqual(guesses[1]);
  });
});

test('it blocks three in a row while that can still be done', async () => {
  const game = await gameOf(starter('gomoku'));
  const choice = choiceIn(game, turns('place', [111, 112, 113], [0, 14]), 'medium');
  expect(['place:110', 'place:114']).toContain(choice);
});

test('it plays its last two cards as a pair', async () => {
  const deal = "hands.splice(0, 4, ['3C', '3D'], ['4C'], ['5C'], ['6C']);\n  const first =";
  const game = await gameOf(changed(starter('big-two'), 'const first =', deal));
  expect(choiceIn(game, 'seed=1')).toBe('play:0-1');
});

const CUPS = `
const machine = { initial: 'guessing', states: { guessing: { on: { lift: { actions: 'lift', target: 'done' } } }, done: { tags: 'over' } } };
const hidden = ['ball'];
const start = () => ({ ball: [random(3)], found: false });
function lift(game, cup) { game.found = cup === game.ball[0]; }
const turn = () => 1;
const winner = (game) => (game.found ? 1 : 2);
const show = () => [0, 1, 2].map((cup) => button(cup, 'lift', cup));`;

test('it finds a ball that it can see, and cannot find one that is hidden', async () => {
  const seeds = ['1', '2', '3', '4', '5'].map((seed) => `seed=${seed}`);
  const balls = await Promise.all(
    seeds.map(async (seed) => `lift:${(await replayed(CUPS, seed)).context.ball}`),
  );
  const choices = async (source) => {
    const game = await gameOf(source);
    return seeds.map((seed) => choiceIn(game, seed));
  };
  expect(new Set(balls).size).toBeGreaterThan(1);
  expect(await choices(changed(CUPS, "['ball']", '[]'))).toEqual(balls);
  expect(new Set(await choices(CUPS)).size).toBe(1);
});

describe('a Big Two in which cards are picked one at a time, and all hands are hidden', () => {
  const source = readFileSync('tests/cases/wanted/big-two.js', 'utf8');

  test('it knows the hand that its table shows, and no other', async () => {
    const { seen, player } = questionIn(await gameOf(source), 'seed=1');
    const known = dataOf(seen).hands.map((hand) => hand.filter((card) => card !== '??').length);
    expect(known).toEqual([1, 2, 3, 4].map((seat) => (seat === player ? 13 : 0)));
    const blind = changed(
      source,
      "cards(game.hands[player - 1], 'pick')",
      "cards(game.hands[player - 1].map(() => '??'), 'pick')",
    );
    expect(new Set(dataOf(questionIn(await gameOf(blind), 'seed=1').seen).hands.flat())).toEqual(
      new Set(['??']),
    );
  });

  test("a strategy's trace would show that hand, so it needs X-ray", async () => {
    async function tracedCalls(text, xray) {
      const game = await gameOf(text);
      const position = openRecord([game], 'game=file&seed=1').history.positions[0];
      const before = { ...position.context, people: [(game.rules.turn(position.context) % 4) + 1] };
      const step = {
        taken: { arrow: { id: 'pick', event: 'pick' } },
        from: position.state,
        before,
      };
      const strategy = { trace: () => ({ frames: ['strategy'], printed: [] }) };
      const code = { arrowLines: { pick: { line: 1 } } };
      return new StrategyTrace(game, strategy)
        .runsFor({ code, xray }, step)
        .flatMap(({ calls }) => calls);
    }
    expect(await tracedCalls(source, false)).toEqual([]);
    expect(await tracedCalls(source, true)).toEqual(['strategy']);
    expect(await tracedCalls(changed(source, "['hands']", '[]'), false)).toEqual(['strategy']);
  });

  test('it picks a card and plays it, or passes, and never puts one back', async () => {
    const game = await gameOf(source);
    const moves = [];
    while (moves.length < 12) moves.push(choiceIn(game, `seed=1&moves=${moves}`));
    expect(moves.join()).toMatch(/^pick:0,play(,pick:\d+,play|,pass)+(,pick:\d+)?$/);
  });
});
