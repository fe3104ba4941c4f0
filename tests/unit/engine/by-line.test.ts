import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/all.ts';
import { gamesOf, play } from '../helpers.ts';
import { watch } from './watch.ts';

const endsAction = ({ code }) => {
  const { path, pending } = code.stop;
  return path.at(-1).name.startsWith('action:') && !pending;
};

test("the dealer's card reaches the table when the action that draws it has run", () => {
  const record = 'game=blackjack&table=casino&cards=10,10,9,2,4,A&moves=deal,stand';
  const watcher = watch(play(record));
  watcher.send({ type: 'toggleXray' });
  const scenes = [...watcher.scenes('line')];
  const index = scenes.findIndex(({ view }) => view.dealer.length === 3);
  const [before, after] = scenes.slice(index - 1);
  const lastCall = ({ code }) => code.stop.path.map(({ name }) => name).slice(1, 2);
  expect([lastCall(before), endsAction(before)]).toEqual([['action:drawForDealer'], false]);
  expect([lastCall(after), endsAction(after)]).toEqual([['action:drawForDealer'], true]);
  expect([before.fired, after.fired]).toEqual([
    expect.not.stringContaining('dealerMustDraw'),
    'dealerPlaying.dealerMustDraw',
  ]);
});

test.each(GAMES)('$id: by line, the data changes only where an action ends', async ({ id }) => {
  let changes = 0;
  const brief = gamesOf(id).map(({ game, record }) => ({
    game,
    record: { ...record, moves: record.moves.slice(0, 4) },
  }));
  await fc.assert(
    fc.property(brief, (history) => {
      const watcher = watch(history);
      watcher.send({ type: 'toggleXray' });
      [...watcher.scenes('line')].reduce((before, scene) => {
        if (JSON.stringify(scene.view) === JSON.stringify(before.view)) return scene;
        changes++;
        expect(endsAction(scene)).toBe(true);
        return scene;
      });
    }),
    { numRuns: 6, endOnFailure: true },
  );
  expect(changes).toBeGreaterThan(5);
});

test.each(GAMES)('$id: a scene is plain data, so it can come from elsewhere', async ({ id }) => {
  for (const history of await fc.sample(gamesOf(id, 12), { numRuns: 3 })) {
    for (const scene of watch(history).scenes('move'))
      expect(structuredClone(scene)).toEqual(scene);
  }
});
