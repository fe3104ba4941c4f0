import { initialTransition, transition } from 'xstate';
import { downloadSize, SAMPLE_LESSONS } from '../e2e/download-size.ts';
import { expect, openGame, test } from '../e2e/fixtures.ts';
import { source } from '../e2e/source.ts';
import { median, say, timeSideBySide } from './figures.ts';

const machine = source.blackjackMachine;

function longGame(length) {
  let history = source.play('game=blackjack&table=casino&chips=1000000&seed=bench');
  const moves = [];
  for (
    let [snapshot] = initialTransition(machine, history.positions[0].context);
    moves.length < length;
  ) {
    const type = {
      betting: 'deal',
      playing: moves.length % 2 ? 'hit' : 'stand',
      roundOver: 'next',
    }[snapshot.value];
    [snapshot] = transition(machine, snapshot, { type });
    moves.push(type);
  }
  history = { ...history, record: { ...history.record, moves } };
  return source.writeRecord(history.record);
}

for (const lesson of SAMPLE_LESSONS) {
  test(`size of ${lesson}`, async ({ page }) => {
    const { script, html } = await downloadSize(page, `en/learn/${lesson}/`);
    say(`${lesson}: JavaScript, gzipped`, script, 'kB', '(at most 80)');
    say(`${lesson}: HTML, gzipped`, html, 'kB');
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
    const { record, positions } = source.play(text);
    function bare() {
      let [snapshot] = initialTransition(machine, positions[0].context);
      for (const type of record.moves) [snapshot] = transition(machine, snapshot, { type });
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
