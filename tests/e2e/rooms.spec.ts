import { expect, openGame, press, sentence, test as withNoRelay, visit } from './fixtures.ts';
import { wholeBanqiGame } from './room-scenarios.ts';
import { soon, square, test } from './rooms.ts';

test.slow();

test('two devices play a whole game of Banqi, and the guest gets no secret', ({ device, relay }) =>
  wholeBanqiGame({ device, relay }));

test('a lesson loads nothing of rooms until one is opened', async ({ device }) => {
  const page = await device();
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await visit(page, 'en/learn/banqi/cannon/');
  await page.waitForLoadState('networkidle');
  const ofRooms = () => asked.filter((url) => /on-demand|room|relay|class\./.test(url));
  expect(ofRooms()).toEqual([]);
  await press(page, 'Teach live');
  await soon.poll(() => ofRooms().join()).toMatch(/on-demand-mqtt.*\/relay$/);
});

test("a tab's damaged note of its class is dropped, and opens no new class", async ({ device }) => {
  const page = await device();
  const key = 'faceup:/my-class/:class';
  await visit(page, 'en/glossary/');
  await page.evaluate((key) => sessionStorage.setItem(key, '{"key":'), key);
  await visit(page, 'en/learn/banqi/cannon/');
  await soon.poll(() => page.evaluate((key) => sessionStorage.getItem(key), key)).toBeNull();
  await expect(page.locator('.live-class')).toHaveCount(0);
});

withNoRelay(
  'with no relay, the site says how to get one, and passes turns by link',
  async ({ page }) => {
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket.url()));
    await visit(page, 'en/room/');
    await page.getByRole('link', { name: 'See the steps' }).click();
    await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
    await press(page, 'Test my relay');
    await expect(page.locator('#rooms [role=status]')).toContainText('This site has no live rooms');

    await visit(page, 'en/room/');
    await page
      .getByRole('link', { name: /^Banqi/ })
      .first()
      .click();
    await square(page, 'a1').click();
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    const link = await page.getByLabel('Your turn').inputValue();

    await page.evaluate(() => sessionStorage.clear());
    await visit(page, link);
    await expect(sentence(page)).toContainText('a1 is flipped');
    await square(page, 'a2').click();
    await expect(page.getByLabel('Your turn')).toHaveValue(/moves=a1,a2$/);

    await press(page, 'Close');
    await openGame(page, 'game=banqi&seed=2');
    await square(page, 'a1').click();
    await press(page, 'Play a friend');
    await expect(page.getByLabel('Take turns by link')).not.toBeChecked();
    await page.getByLabel('Take turns by link').check();
    await press(page, 'Close');
    await square(page, 'a2').click();
    await expect(page.getByLabel('Your turn')).toHaveValue(/seed=2&moves=a1,a2$/);
    expect(sockets).toEqual([]);
  },
);
