import { expect, test } from '../e2e/fixtures.ts';
import { median, say } from './figures.ts';
import { longGame } from './long-game.ts';

/** Another build of the site to take turns with, such as that of the last release. */
const OTHER_SITE = process.env.OTHER_SITE;
/** The builds take turns, a few steps each. Every step goes forward, so none has been seen before. */
const STEPS_A_TURN = 5;
/** It lets a card land. */
const PAUSE_MS = 350;

const FLIPS = ['a', 'c', 'b', 'd'].flatMap((file) => [1, 3, 5, 7, 2, 4].map((rank) => file + rank));
const PAGES = {
  'blackjack, from move 1': `en/play/#${longGame(40)}&at=1`,
  'blackjack, from move 4,960': `en/play/#${longGame(5000)}&at=4960`,
  'Banqi, from move 1': `en/play/#game=banqi&seed=1&moves=${FLIPS}&at=1`,
  'the ace’s lesson': `en/learn/blackjack/the-ace/#${longGame(40)}&at=1`,
};

function timeKeys() {
  window.times = [];
  function onKey() {
    const start = performance.now();
    // A message posted from a frame's callback arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.times.push(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(0));
  }
  addEventListener('keydown', onKey, { capture: true });
}

async function open(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  if (url.includes('/learn/')) {
    await page.locator('[aria-labelledby=predict] button').first().click();
  }
  await page.waitForTimeout(1500);
  await page.evaluate(timeKeys);
  return page;
}

async function stepAbout(page) {
  await page.bringToFront();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  for (let step = 0; step < STEPS_A_TURN; step++) {
    const before = await page.locator('.timeline').innerHTML();
    await page.keyboard.press('ArrowRight');
    await page.waitForTimeout(PAUSE_MS);
    expect(await page.locator('.timeline').innerHTML()).not.toBe(before);
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
}

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

for (const [name, path] of Object.entries(PAGES)) {
  test(`key press to paint: ${name}`, async ({ context, baseURL }) => {
    const pages = [];
    for (const site of OTHER_SITE ? [baseURL, OTHER_SITE] : [baseURL])
      pages.push(await open(context, site + path));
    for (let round = 0; round < 6; round++) for (const page of pages) await stepAbout(page);
    const times = await Promise.all(pages.map((page) => page.evaluate(() => window.times)));
    const [ours, theirs] = times.map(median);
    const beside = theirs && `${(ours / theirs).toFixed(2)} of the other's ${theirs.toFixed(0)}; `;
    say(
      `key press to paint, CPU slowed 4 times: ${name}`,
      ours,
      'ms',
      `(${beside ?? ''}a frame is 16.7)`,
    );
  });
}
