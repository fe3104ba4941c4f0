import { downloadSize } from './download-size.ts';
import { button, expect, expectAccessible, press, region, sentence, test } from './fixtures.ts';
import { openTab, problems, shareLink, startFrom, storedCode, table, typeUnder } from './studio.ts';

test('a game is drawn and typed from blank, tested, and played from its link elsewhere', async ({
  page,
  browser,
}) => {
  await startFrom(page, /^Blank game/);
  await openTab(page, 'Draw');
  await press(page, 'Add a state');
  await page.keyboard.type('resting\n');
  await expect(problems(page)).toContainText('No arrow leaves resting');
  await page.getByLabel('The game ends here').check();
  await button(page, 'New arrow from playing').dragTo(button(page, /^resting/));
  await page.keyboard.type('stop\n');
  await page.getByLabel(/^Actions: what/).fill('double');
  await page.keyboard.press('Enter');
  await expectAccessible(page);

  await typeUnder(page, 'function double(', 'game.points *= 2;');
  await typeUnder(page, "button('Press me'", "button('Stop', 'stop'),");
  await openTab(page, /^Play$/);
  await press(page, 'Press me');
  await expect(table(page)).toContainText('Points 1');
  await press(page, 'Stop');
  await expect(table(page)).toContainText('Points 2');
  await expectAccessible(page);

  await press(page, 'Keep this as a test', 'Write it into the file');
  expect(await storedCode(page)).toContain("expect: { phase: 'resting', context: { points: 2 } }");
  await openTab(page, 'Tests ✓');
  await expect(region(page, 'Tests')).toContainText('Arrows tested: 2 of 3');
  await expect(button(page, /No test takes it/)).toContainText('hasEnough');

  const link = await shareLink(page);
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await expect(table(friend)).toContainText('Points 2', { timeout: 20_000 });
  await expect(friend.locator('.cm-editor, .inspector')).toHaveCount(0);
  await press(friend, 'New game');
  await expect(table(friend)).toContainText('Points 0');
  await press(friend, 'Stop');
  await expect(sentence(friend)).toHaveText('The game is over.');
  expect(await friend.evaluate(() => localStorage.length)).toBe(0);
  await press(friend, 'See inside');
  await expect(region(friend, 'Code path')).toContainText('game.points *= 2');
  await press(friend, 'Remix');
  await expect(button(friend, 'Versions')).toBeVisible();
  expect(await storedCode(friend)).toBe(await storedCode(page));
  await friend.context().close();
});

test('a lesson loads nothing of the studio', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => /\.(js|wasm)$/.test(response.url()) && scripts.push(response.text()),
  );
  await downloadSize(page, 'en/learn/blackjack/dealer/');
  expect(scripts.length).toBeGreaterThan(3);
  for (const text of await Promise.all(scripts))
    expect(text).not.toMatch(/file\.verbatim|QTS_|cm-content/);
});
