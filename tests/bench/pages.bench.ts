import { gzipSync } from 'node:zlib';
import { initialTransition, transition } from 'xstate';
import { expect, openGame, test, visit } from '../e2e/fixtures.ts';
import { source } from '../e2e/source.ts';
import { median, say, timeSideBySide } from './figures.ts';

function longGame(length) {
  let history = source.play('game=blackjack&table=casino&chips=1000000&seed=bench');
  const moves = [];
  for (
    let [snapshot] = initialTransition(history.game.machine, history.positions[0].context);
    moves.length < length;
  ) {
    const type = {
      betting: 'deal',
      playing: moves.length % 2 ? 'hit' : 'stand',
      roundOver: 'next',
    }[snapshot.value];
    [snapshot] = transition(history.game.machine, snapshot, { type });
    moves.push(type);
  }
  history = { ...history, record: { ...history.record, moves } };
  return source.writeRecord(history.record);
}

for (const lesson of ['duel/draw-compare-clear', 'blackjack/dealer', 'banqi/cannon']) {
  test(`size of ${lesson}`, async ({ page }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await visit(page, `en/learn/${lesson}/`);
    await page.waitForLoadState('networkidle');
    async function kilobytes(pattern) {
      const bodies = await Promise.all(
        responses.filter((each) => pattern.test(each.url())).map((each) => each.body()),
      );
      return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    }
    say(`${lesson}: JavaScript, gzipped`, await kilobytes(/\.js$/), 'kB', '(at most 80)');
    say(`${lesson}: HTML, gzipped`, await kilobytes(/\/$/), 'kB');
    expect(await kilobytes(/\.js$/)).toBeLessThanOrEqual(80);
  });
}

async function keyToPaint(page, name, record) {
  await openGame(page, record);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(() => {
    window.painted = () =>
      new Promise((resolve) => {
        // A message posted from a frame's callback arrives once that frame is painted.
        const onKey = () => {
          const start = performance.now();
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - start);
          requestAnimationFrame(() => port2.postMessage(0));
        };
        addEventListener('keydown', onKey, { once: true, capture: true });
      });
  });
  const times = [];
  for (let presses = 0; presses < 72; presses++) {
    await page.evaluate(() => void (window.next = window.painted()));
    await page.keyboard.press(presses % 12 < 6 ? 'ArrowLeft' : 'ArrowRight');
    times.push(await page.evaluate(() => window.next));
    await page.waitForTimeout(60);
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  say(
    `key press to paint, CPU slowed 4 times, ${name}`,
    median(times.slice(12)),
    'ms',
    '(one frame is 16.7)',
  );
}

test('key press to paint', async ({ page }) => {
  for (const length of [5, 5000])
    await keyToPaint(page, `blackjack move ${length}`, longGame(length));
  await keyToPaint(page, 'Banqi', 'game=banqi&seed=1&moves=a1,b2,c3,d4,a5,b6');
});

for (const length of [1000, 10_000]) {
  test(`opening ${length} moves`, () => {
    const text = longGame(length);
    const { game, record, positions } = source.play(text);
    function bare() {
      let [snapshot] = initialTransition(game.machine, positions[0].context);
      for (const type of record.moves) [snapshot] = transition(game.machine, snapshot, { type });
    }
    const [ours, theirs] = timeSideBySide([() => source.cursorAt(source.play(text)), bare]);
    say(
      `opening ${length} moves`,
      ours,
      'ms',
      `(${(ours / theirs).toFixed(2)} times bare transition(); at most 2)`,
    );
    expect(ours / theirs).toBeLessThanOrEqual(2);
  });
}
