import { downloadSize, SAMPLE_LESSONS } from './download-size.ts';
import { button, expect, press, region, screenOf, sentence, test, visit } from './fixtures.ts';

const DEALER = 'en/learn/blackjack/dealer/';

test('a prediction hides its answer everywhere until it is made', async ({ page }) => {
  await visit(page, DEALER);
  const before = await screenOf(page);
  await page.keyboard.press('ArrowRight');
  await button(page, 'X-ray').click({ force: true });
  expect(await screenOf(page)).toBe(before);
  await expect(region(page, 'Transitions').locator('.legal, .blocked')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'draws again' })).toBeHidden();
  await press(page, '1');
  await expect(region(page, 'Predict')).toContainText('The machine says: 2');
  await page.getByRole('link', { name: 'draws again' }).click();
  await expect(sentence(page)).toContainText('drew A♠');
});

test('another language keeps the lesson, the prediction and the step', async ({ page }) => {
  await visit(page, DEALER);
  await press(page, '2', 'Step forward');
  await page.getByRole('link', { name: '繁體中文' }).click();
  await expect(sentence(page)).toHaveText('12 點不到 17。莊家補到 4♠，共 16 點。');
});

test('a wrong answer is told what happened, and hints come one at a time', async ({ page }) => {
  await visit(page, DEALER);
  await press(page, '2', 'Start the task', 'Check', 'Give me a hint');
  await expect(region(page, /Your task/)).toContainText(
    "Cards drawn by the dealer: 0. Dealer's total: 17.",
  );
  await expect(page.locator('.hint')).toHaveCount(1);
});

test('on a phone the table and the steps stay in view while the text scrolls', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, DEALER);
  await press(page, '2', 'Start the task');
  for (const part of [region(page, 'Table'), button(page, 'Step forward')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await page.getByRole('tab', { name: 'Code path' }).click();
  await expect(region(page, 'Code path')).toBeVisible();
});

test('the island does not shift the page as it wakes', async ({ page }) => {
  await visit(page, DEALER);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.01);
});

for (const lesson of SAMPLE_LESSONS) {
  test(`${lesson} opens on at most 80 kB of script`, async ({ page }) => {
    const { script } = await downloadSize(page, `en/learn/${lesson}/`);
    expect(script).toBeGreaterThan(20);
    expect(script).toBeLessThanOrEqual(80);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('the whole text reads', async ({ page }) => {
    await page.goto(DEALER);
    await expect(page.getByText('Nobody presses a button')).toBeVisible();
  });
});
