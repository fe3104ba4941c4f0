import {
  button,
  expect,
  openGame,
  press,
  pressByKeyboard,
  region,
  screenOf,
  sentence,
  test,
  visit,
} from './fixtures.ts';

const DEALER = 'game=blackjack&seed=1&cards=10,10,3,2,4,A';

test('the home page invites one move, and then shows what it did', async ({ page }) => {
  await visit(page, 'en/');
  await expect(page.locator('.panel')).toHaveCount(0);
  await page.locator('[data-square=a1]').click();
  for (const name of ['Table', 'State chart', 'Transitions', 'Code path', 'Timeline']) {
    await expect(region(page, name)).toBeInViewport({ ratio: 1 });
  }
  await expect(sentence(page)).toContainText('a1 is flipped');
});

test('the root sends a reader to their own language', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ locale: 'zh-HK' });
  await page.goto(baseURL);
  await expect(page).toHaveURL(`${baseURL}zh-tw/`);
  await page.close();
});

test('by keyboard alone, the table, chart, transitions and code move together', async ({
  page,
}) => {
  await openGame(page, DEALER);
  await pressByKeyboard(page, button(page, 'Deal'));
  await pressByKeyboard(page, button(page, 'Stand'));
  await expect(sentence(page)).toHaveText('You lost 500: 13 against 17.');
  for (const key of ['ArrowLeft', 'PageUp']) await page.keyboard.press(key);
  await expect(sentence(page)).toHaveText('16 is under 17. The dealer drew A♠, making 17.');
  await expect(page.locator('.state.current')).toHaveAttribute('data-state', 'dealerPlaying');
  await expect(page.locator('.arrow.fired')).toHaveText('must draw');
  await expect(region(page, 'Transitions').locator('.blocked')).toContainText('17 is 17 or more');
  await expect(page.locator('.ran', { hasText: 'total < options.dealerStands' })).toContainText(
    '16 < 17 → true',
  );
  await pressByKeyboard(page, button(region(page, 'Code path'), 'handTotal'));
  await pressByKeyboard(page, button(page, '+=').first());
  await expect(region(page, 'Code path')).toContainText('adds b to a');
});

test('a blocked move gives its reason and the line that refused it', async ({ page }) => {
  await openGame(page, 'game=blackjack&cards=K,9,7,8&moves=deal');
  await press(page, 'Split');
  await expect(sentence(page)).toContainText('K and 7 differ in value');
  await expect(region(page, 'Code path').locator('.badge')).toHaveText('Next');
  await expect(page.locator('.ran').last()).toContainText("return 'notAPair'");
  await press(region(page, 'Transitions'), /Stand/);
  await expect(page).toHaveURL(/moves=deal,stand$/);
});

test('the link holds the step, and Back restores a line that was left', async ({ page }) => {
  await openGame(page, `${DEALER}&moves=deal,stand`);
  await press(page, 'Step back', 'Step back');
  await expect(page).toHaveURL(/at=2\.5$/);
  const before = await screenOf(page);
  await press(page, 'Step back', 'Step forward');
  expect(await screenOf(page)).toBe(before);
  await page.reload();
  await expect.poll(() => screenOf(page)).toBe(before);
  await press(page, '1 Deal', 'Hit');
  await expect(page).toHaveURL(/moves=deal,hit$/);
  await page.goBack();
  await expect(region(page, 'Timeline')).toContainText('Stand');
});

test('a new game gets a seed, and a bad link keeps what is good', async ({ page }) => {
  await openGame(page, '');
  await expect(page).toHaveURL(/seed=\w{8}$/);
  await openGame(page, `${DEALER}&moves=deal,split,stand`);
  await expect(page.getByRole('alert')).toContainText('Move 2, "split"');
  await expect(page).toHaveURL(/deal,split,stand$/);
  await expect(sentence(page)).toContainText('13 is under 21');
  await visit(page, 'en/play/#game=<b>chess</b>');
  await expect(page.getByRole('alert')).toContainText('"<b>chess</b>"');
});

test('a card that is not there is refused, with an offer to drop the stack', async ({ page }) => {
  await openGame(page, 'game=blackjack&seed=1&cards=AS,2H,AS');
  await press(page, 'Deal', 'Drop the rest of the stack');
  await expect(page).toHaveURL(/cards=AS,2H&seed=1$/);
});

for (const [game, pattern] of [
  ['blackjack', 'cards=5H,HIDDEN,4D,AC,2S&moves=deal,hit'],
  ['duel', 'cards=5H,HIDDEN,4D,2S&moves=draw,draw'],
]) {
  test(`${game}: X-ray off shows nothing of a face-down card, line by line`, async ({ page }) => {
    async function walk(card) {
      await openGame(page, `game=${game}&${pattern.replace('HIDDEN', card)}&at=0`);
      await page.getByRole('tab', { name: 'Data' }).click();
      await press(page, /shoe/);
      await page.getByLabel('Size of a step').selectOption('line');
      await button(page, 'Step forward').focus();
      const screens = [];
      for (let steps = 0; steps < 70; steps++) {
        await page.keyboard.press('PageDown');
        screens.push(await screenOf(page));
      }
      await press(page, '2 ' + (game === 'duel' ? 'Draw' : 'Hit'));
      screens.push(await screenOf(page));
      await press(page, 'X-ray');
      return [screens, await screenOf(page)];
    }
    const [one, other] = [await walk('3C'), await walk('9H')];
    expect(one[0]).toEqual(other[0]);
    expect(one[1]).not.toEqual(other[1]);
  });
}

test('an automatic arrow goes by its own name, not by the move that led to it', async ({
  page,
}) => {
  await openGame(page, 'game=blackjack&table=mercy&cards=9,10,7&moves=deal,stand&at=2.5');
  await expect(region(page, 'Transitions').locator('.take b')).toHaveText('pay');
});

test('a wide, low window has the chart and the code side by side, with no empty column', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await openGame(page, 'game=banqi&seed=1&moves=a1');
  await expect(region(page, 'State chart')).toBeVisible();
  const { x, width } = await region(page, 'Code path').boundingBox();
  expect(x + width).toBeGreaterThan(1340);
});
