import { expect, test } from 'vitest';
import { codeOf } from '../../../src/build/code.ts';
import { openPlayState } from '../../../src/engine/play/commands.ts';
import { GameStore } from '../../../src/engine/play/game-store.ts';
import { gameNamed } from '../../../src/games/all.ts';

const RECORD = 'game=blackjack&table=party&seats=1&cards=5,10,4,7,3&moves=deal,hit,stand&at=0';

function newStore() {
  const game = gameNamed('blackjack');
  return new GameStore(
    openPlayState(game, codeOf(game), RECORD, { stepSize: 'state', xray: false }),
  );
}

test('preparing a step changes no scene, whatever command comes next', () => {
  const [prepared, plain] = [newStore(), newStore()];
  const round = ['forward', 'toggleXray', 'forward', 'forward', 'toggleXray', 'forward', 'back'];
  let update;
  for (const type of [...Array(12).fill(round).flat(), 'forward']) {
    prepared.prepareStep();
    update = prepared.dispatch({ type });
    expect(update).toEqual(plain.dispatch({ type }));
  }
  expect(update.scene.timeline).toMatchObject({ move: 3, canGoForward: false });
});
