import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from 'playwright/test';

export { expect };
export const LOCALES = ['en', 'zh-tw', 'zh-cn'];

/** Every test also fails on a console error or a request to another host. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on(
      'request',
      (request) =>
        /^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const sentence = (page) => page.locator('.sentence');

/** Opens a page afresh, and waits until its islands are awake. */
export async function visit(page, path) {
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(path);
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
}

export async function reload(page) {
  await page.reload();
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
}

export async function openGame(page, record, locale = 'en') {
  await visit(page, `${locale}/play/#${record}`);
  await expect(sentence(page)).toBeVisible();
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).first().click();
}

/** Moves the focus to a control with the Tab key alone, and presses Enter. */
export async function pressByKeyboard(page, target) {
  for (let tabs = 0; tabs < 120; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement))
      return page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key never reaches ${target}`);
}

export async function expectAccessible(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)),
  ).toEqual([]);
}

/** All that a page shows or tells a screen reader. */
export const screenOf = (page) =>
  page.locator('.inspector').evaluate((root) =>
    [
      root.textContent,
      ...[...root.querySelectorAll('*')].map((element) =>
        [...element.attributes]
          .filter(({ name }) => !/^(id|for|aria-describedby)$/.test(name))
          .map(({ value }) => value)
          .join(),
      ),
    ].join('|'),
  );
