import { signIn } from '../e2e/classroom.ts';
import { button, expect, press, test as base, visit } from '../e2e/fixtures.ts';
import { table } from '../e2e/studio.ts';

// Playwright turns the back/forward cache off, and that is what keeps the last student's page.
const test = base.extend({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] }),
    { scope: 'worker' },
  ],
});

test('after Switch student, Back opens nothing of the last student’s', async ({ page }) => {
  await visit(page, 'en/homework/');
  await signIn(page, '7', 'A');
  await page.goto('en/learn/duel/draw-compare-clear/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await press(page, 'No', 'Task', 'Draw', 'Clear', 'Draw');
  await expect(page).toHaveURL(/draw,next,draw/);
  await page.goto('en/studio/');
  await press(page, /^Sticks/);
  await expect(table(page)).toBeVisible();
  await page.getByTitle('Homework and saved work').click();
  await press(page, 'Switch student');
  await signIn(page, '8', 'B');
  await expect(button(page, 'Switch student')).toBeVisible();

  for (const path of [/studio\/$/, /studio\/$/, /draw-compare-clear\/$/]) {
    await page.evaluate(() => history.back()).catch(() => {});
    await page.waitForTimeout(1500);
    await expect(page).toHaveURL(path);
    await expect(page.getByRole('link', { name: /Work is saved for: B/ })).toBeVisible();
    await expect(page.locator('.cm-editor')).toHaveCount(0);
  }
});
