import { button, expect, openGame, press, sentence, test } from './fixtures.ts';

const SPLIT = 'game=blackjack&table=careful&cards=8,10,8,8,K,K&seed=1&moves=deal,split,stand,stand';
const saves = (page) => page.getByRole('dialog').getByRole('listitem');

async function save(page, name) {
  await page.getByLabel('Name of the save').fill(name);
  await press(page, 'Save this game');
}

test('a changed rule replays the game, and says where its moves stop', async ({ page }) => {
  await openGame(page, SPLIT);
  await press(page, 'Rules');
  await page.getByLabel('Split', { exact: true }).selectOption('no');
  await expect(page.getByRole('dialog')).toContainText('stops after move 1 of 4');
  await page.getByLabel('Split', { exact: true }).selectOption('yes');
  await page.getByLabel('Ties').selectOption('push');
  await expect(sentence(page)).toContainText('You pushed');
  await press(page, 'Add Q');
  await page.getByLabel('Seed').fill('3B Monday');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(
    /ties=push&cards=8,10,8,8,K,K,Q&seed=3b%20monday&moves=deal,split,stand,stand$/,
  );
});

test('a round in the score opens its replay', async ({ page }) => {
  await openGame(page, `${SPLIT},next,deal`);
  await press(page, 'Score');
  await expect(page.getByRole('row').last()).toContainText('9,000');
  await press(page, 'Replay 1');
  await expect(page).toHaveURL(/at=1\.\d$/);
});

test('saves are listed, resumed and deleted, whatever else is in storage', async ({
  page,
  context,
}) => {
  await openGame(page, SPLIT);
  await page.evaluate(() => {
    localStorage['faceup:/my-class/:save:cut'] = '{"v":1,"rec';
    localStorage['faceup:/my-class/:save:later'] = '{"v":9,"name":"Later","time":1}';
    localStorage['faceup:/other-class/:save:theirs'] =
      '{"v":1,"name":"Theirs","record":"game=duel","time":1}';
  });
  await press(page, 'Saves');
  await save(page, '<i>Mine</i>');
  const second = await context.newPage();
  await openGame(second, 'game=duel&moves=draw');
  await press(second, 'Saves');
  await save(second, 'Second tab');
  await expect(saves(page)).toHaveText([/Second tab/, /<i>Mine<\/i>/, /newer release/, /damaged/]);
  await button(saves(second).nth(1), 'Resume').click();
  await expect(second).toHaveURL(new RegExp(`${SPLIT}$`));
  await press(page, 'Delete', 'Really delete?');
  await expect(saves(page)).toHaveCount(3);
});

for (const [name, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('denied') }),
  full: () => (Storage.prototype.setItem = () => JSON.parse('full')),
})) {
  test(`storage that is ${name} is reported, and play goes on`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await openGame(page, SPLIT);
    await press(page, 'Hide panels', 'Saves');
    await save(page, 'Mine');
    await expect(page.getByRole('dialog')).toContainText('could not be saved');
    await press(page, 'Close', 'Next round');
    await expect(page).toHaveURL(/next$/);
  });
}

test('there is no sound until it is asked for', async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.stop = () => window.sounds++;
  });
  const sounds = () => page.evaluate(() => window.sounds);
  await openGame(page, SPLIT);
  await press(page, 'Next round');
  expect(await sounds()).toBe(0);
  await press(page, 'Sound', 'Raise');
  expect(await sounds()).toBe(3);
  await press(page, 'Sound', 'Music');
  await expect.poll(sounds).toBeGreaterThan(3);
});

test('a match has no X-ray, taking back or change of rules until it is over', async ({ page }) => {
  await openGame(page, 'game=duel&cards=2,3,4,5&match=yes&moves=draw,draw');
  await expect(button(page, 'X-ray')).toBeDisabled();
  await press(page, 'Step back', 'Compare');
  await expect(sentence(page)).toContainText('no taking back');
  await press(page, 'Rules');
  await expect(page.getByRole('dialog')).toContainText('its rules stay as they are');
  await press(page, 'Close', 'Step forward', 'Compare');
  await expect(button(page, 'X-ray')).toBeEnabled();
});
