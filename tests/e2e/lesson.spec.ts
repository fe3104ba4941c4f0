import { downloadSize, SAMPLE_LESSONS } from './download-size.ts';
import { button, expect, press, region, screenOf, sentence, test, visit } from './fixtures.ts';
import { testLesson } from './walk-lesson.ts';

const DEALER = 'en/learn/blackjack/dealer/';

// The slow tests walk through all the others.
testLesson('blackjack/dealer', 'zh-tw');
testLesson('banqi/cannon', 'en');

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
  await press(page, 'Continue');
  await page.getByRole('link', { name: 'draws again' }).click();
  await expect(sentence(page)).toContainText('drew A♠');
});

test('another language keeps the lesson, the prediction and the step', async ({ page }) => {
  await visit(page, DEALER);
  await press(page, '2', 'Continue');
  await page.getByRole('link', { name: '繁體中文' }).click();
  await expect(sentence(page)).toHaveText('12 點不到 17。莊家補到 4♠，共 16 點。');
  await expect(page.locator('.beat.here')).toHaveClass(/see/);
});

test('a wrong answer is told what happened, and hints come one at a time', async ({ page }) => {
  await visit(page, DEALER);
  await press(page, '2', 'Task', 'How am I doing?', 'Give me a hint');
  await expect(region(page, /Your task/)).toContainText(
    "Cards drawn by the dealer: 0. Dealer's total: 17.",
  );
  await expect(page.locator('.hint')).toHaveCount(1);
});

test('on a phone the table and the steps stay in view while the text scrolls', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, DEALER);
  await press(page, '2', 'Task');
  for (const part of [region(page, 'Table'), button(page, 'Step forward')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await page.getByRole('tab', { name: 'Code path' }).click();
  await expect(region(page, 'Code path')).toBeVisible();
});

test('a prediction plays out by itself once it is answered', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(page, DEALER);
  await press(page, '2');
  await expect(sentence(page)).toContainText('13 against 17', { timeout: 15_000 });
});

test('on a phone, a beat brings the lines that it speaks of into view with it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, 'en/learn/blackjack/the-ace/');
  await region(page, 'Predict').locator('[aria-pressed]').first().click();
  await press(page, 'Continue');
  await expect(page.locator('.beat.here')).toBeInViewport({ ratio: 0.99 });
  await expect(region(page, 'Code path')).toBeInViewport();
});

test("a task's work survives a reload, a link in the text and another language", async ({
  page,
}) => {
  const work = /cards=10,10,K,7,2&/;
  await visit(page, DEALER);
  await press(page, '2', 'Task', 'Remove all', 'Add 10', 'Add 10', 'Add K', 'Add 7', 'Add 2');
  await expect(page).toHaveURL(work);
  await page.reload();
  await expect(button(page, 'How am I doing?')).toBeVisible();
  await press(page, 'See');
  await page.getByRole('link', { name: 'draws again' }).click();
  await expect(page).not.toHaveURL(work);
  await page.getByRole('link', { name: '繁體中文' }).click();
  await page.locator('.stages button').last().click();
  await expect(page).toHaveURL(work);
});

test('the size of a step is kept from page to page', async ({ page }) => {
  await visit(page, DEALER);
  await page.getByLabel('Size of a step').selectOption('line');
  await visit(page, 'en/learn/blackjack/the-ace/');
  await expect(page.getByLabel('Size of a step')).toHaveValue('line');
});

test("Page Down in a lesson's text scrolls it, and leaves the game alone", async ({ page }) => {
  await page.setViewportSize({ width: 1093, height: 530 });
  await visit(page, DEALER);
  await press(page, '2', 'Task', 'Step back');
  const before = await screenOf(page);
  const text = page.getByRole('article');
  await text.evaluate((article) => article.scrollTo(0, 0));
  await text.press('PageDown');
  await expect.poll(() => text.evaluate((article) => article.scrollTop)).toBeGreaterThan(50);
  expect(await screenOf(page)).toBe(before);
});

test('a page whose script does not load says so', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/assets/blackjack.*.js*', (route) => route.abort());
  await page.goto(baseURL + DEALER);
  await expect(page.locator('.not-loaded')).toBeVisible();
  await page.close();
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
  test(`${lesson} opens on at most 100 kB of script`, async ({ page }) => {
    const { script } = await downloadSize(page, `en/learn/${lesson}/`);
    expect(script).toBeGreaterThan(20);
    expect(script).toBeLessThanOrEqual(100);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('the whole text reads', async ({ page }) => {
    await page.goto(DEALER);
    await expect(page.getByText('Nobody presses a button')).toBeVisible();
  });
});

test('a beat with no link shows the game where the text before it left off', async ({ page }) => {
  await visit(page, 'en/learn/duel/no-card-after-21/');
  await press(page, '3', 'Continue', 'Continue');
  await expect(sentence(page)).toContainText('have 22');
  await visit(page, 'en/learn/duel/no-card-after-21/');
  await expect(sentence(page)).toContainText('have 22');
});

test("the browser's Back does not replace an unfinished task", async ({ page }) => {
  await visit(page, 'en/learn/duel/no-card-after-21/');
  await press(page, '3', 'Continue', 'Compare', 'Task', 'Add Q');
  await expect(page).toHaveURL(/cards=Q&/);
  await page.goBack();
  await press(page, 'Back to my task');
  await expect(page).toHaveURL(/cards=Q&/);
});

test('work goes to the student who opened the page, whoever another tab has chosen since', async ({
  page,
}) => {
  await visit(page, DEALER);
  await page.evaluate(() =>
    localStorage.setItem('faceup:/my-class/:student', JSON.stringify({ v: 1, key: 'other' })),
  );
  await press(page, '2');
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes(':work:'))).toEqual([
    'faceup:/my-class/:work::blackjack/dealer',
  ]);
});

test('on a phone, Continue is in view after a prediction, and the chart under its beat', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, 'en/learn/blackjack/first-hand/');
  await region(page, 'Predict').locator('[aria-pressed]').first().click();
  const timeline = await region(page, 'Timeline').boundingBox();
  async function expectClear(part) {
    const bottom = () => part.evaluate((element) => element.getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThanOrEqual(timeline.y);
  }
  await expectClear(button(page, 'Continue'));
  await press(page, 'Continue');
  await expectClear(page.locator('.state.current'));
});
