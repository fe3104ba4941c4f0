import {
  expect,
  expectAccessible,
  openGame,
  press,
  sentence,
  test,
  visit,
} from '../e2e/fixtures.ts';

test('the projector steps by clicker, and gives the room the same deal', async ({ page }) => {
  await openGame(page, 'game=duel&seed=room&moves=draw,draw');
  const last = await sentence(page).textContent();
  await press(page, 'Share');
  await page.getByRole('link', { name: 'Projector view' }).click();
  await expect(page.locator('html.present .sentence')).toHaveText(last);
  await page.keyboard.press('PageUp');
  await expect(sentence(page)).not.toHaveText(last);
  const earlier = await sentence(page).textContent();
  await press(page, 'The whole room');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page);
  await visit(page, await page.getByLabel('the same deal').inputValue());
  await expect(sentence(page)).toHaveText(earlier);
});

test('the embed snippet plays in a frame with storage blocked', async ({ page }) => {
  await openGame(page, 'game=duel&cards=K,2');
  await press(page, 'Share', 'Embed');
  const snippet = await page.getByLabel('HTML for your').inputValue();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await visit(page, 'en/glossary/');
  await page.evaluate((html) => (document.body.innerHTML = html), snippet);
  const frame = page.frameLocator('iframe');
  await press(frame, 'Draw', 'Hide panels');
  await expect(sentence(frame)).toContainText('K♠');
});

test('the Teach page is accessible on a phone, and its worksheet prints on one page', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, 'en/glossary/');
  await press(page, /Menu/);
  await page.getByRole('link', { name: 'Teach' }).click();
  for (const name of ['Try it today', 'Publish a copy', 'Plan', 'Teach', 'Set and mark']) {
    await page.getByRole('article').getByRole('link', { name, exact: true }).click();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([name]);
    for (const summary of await page.locator('summary:visible').all()) await summary.click();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  for (const locale of ['en', 'zh-tw']) {
    await visit(page, `${locale}/guide/worksheet/`);
    const pdf = await page.pdf({ format: 'A4', margin: { top: '1.5cm', bottom: '1.5cm' } });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
