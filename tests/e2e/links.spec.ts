// Not the usual fixture, since a 404 is an error in the console.
import { expect, test } from 'playwright/test';
import { faultCases } from '../read-cases.ts';

for (const { name, before = [], path, has = [], hasNot = [], hash } of faultCases('link')) {
  test(`a rewritten link: ${name}`, async ({ page }) => {
    for (const each of [...before, path]) await page.goto(each);
    await expect(page.locator('.sentence, .card').first()).toBeVisible();
    for (const text of has) await expect(page.locator('main')).toContainText(new RegExp(text));
    for (const text of hasNot) await expect(page.locator('main')).not.toContainText(text);
    if (hash) await expect(page).toHaveURL(new RegExp(hash));
  });
}
