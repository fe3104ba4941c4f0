import { describe, expect, test } from 'vitest';
import {
  readExercise,
  readExercises,
  readExerciseText,
} from '../../src/build/content/exercises.ts';
import { codeOf } from '../../src/build/code.ts';
import { readExerciseCases } from '../../src/build/content/exercise-cases.ts';
import { makeStartingGame } from '../../src/course/exercises/starting-game.ts';
import { judge } from '../../src/sandbox/judge.ts';
import { findMismatch } from '../../src/course/exercises/mismatch.ts';
import { gameNamed } from '../../src/games/all.ts';
import { ALL_LOCALES } from '../../src/site/language/locale.ts';
import { editContent } from '../unit/build/content-folder.ts';
import { play } from '../unit/helpers.ts';
import { ANSWERS, changedRecord, EXPOSING } from './answers.ts';

describe.each(readExercises().map((source) => [source.exercise.id, source]))(
  '%s',
  (id, { exercise }) => {
    const truth = codeOf(gameNamed(exercise.game)).listings[exercise.name].text;
    const [right, nearMiss] = ANSWERS[exercise.name].map((answer) =>
      typeof answer === 'string' ? answer : truth.replace(...answer),
    );

    test('the true rule and another right answer pass', async () => {
      expect(right).not.toBe(truth);
      for (const code of [truth, right])
        expect(await judge(readExerciseCases(id), code)).toBeUndefined();
    });

    test('the starting code fails, and a near miss gives a wrong answer', async () => {
      expect((await judge(readExerciseCases(id), exercise.start.text)).at).toBeDefined();
      expect(await judge(readExerciseCases(id), nearMiss)).toMatchObject({
        at: {},
        fault: undefined,
      });
    });

    test('it is written in every language', () => {
      expect(ALL_LOCALES.map((locale) => readExerciseText(id, locale).locale)).toEqual(ALL_LOCALES);
    });
  },
);

test.each(EXPOSING)(
  'the hunt %s is exposed by %s, and not by the game that it opens on',
  (id, changes) => {
    const { exercise } = readExercise(id);
    function parting(text) {
      const { game, record } = play(text);
      const code = codeOf(game);
      return findMismatch([{ game, code }, makeStartingGame(game, code, exercise)], record);
    }
    expect(parting(changedRecord(exercise.record, changes)).sides).toHaveLength(2);
    expect(parting(exercise.record)).toBeUndefined();
  },
);

test('a failure is the smallest case', async () => {
  const code =
    'function handTotal(cards, values) { return cards.reduce((sum, card) => sum + cardValue(card, values), 0) }';
  const { at, result } = await judge(readExerciseCases('hand-total'), code);
  expect([at.args[0].map((card) => card[0]), at.result, result]).toEqual([['A', 'A'], 12, 22]);
});

const OWN =
  'rule: mayDraw\nrecord: game=duel\nfault:\n  from: <= 21\n  to: < 21\ncases:\n  - cards=K,2,8,2&moves=draw,draw\n';

test('a teacher adds a hunt in content/ alone', () => {
  editContent({
    'site.yaml': 'games: duel\nlessons: []',
    'exercises/mine/exercise.yaml': OWN,
    'exercises/mine/zh-tw.md': '# 我的',
  });
  expect(readExercise('mine').exercise.hunt.culprits).toEqual([3]);
  expect(readExerciseText('mine', 'en').title).toBe('我的');
});

test.each([
  ['mayDraw', 'mayDrew', /line 1: duel has no rule "mayDrew"/],
  ['<= 21', '<= 22', /line 4: This text is in mayDraw 0 times/],
  ['to: < 21', 'to: < 22', /No case shows the fault/],
  ['to: < 21', 'to: <', /line 5: “;” was not expected/],
])('an exercise with %s as %s stops the build', (from, to, said) => {
  editContent({ 'exercises/mine/exercise.yaml': OWN.replace(from, to) });
  expect(() => readExerciseCases('mine')).toThrow(said);
});
