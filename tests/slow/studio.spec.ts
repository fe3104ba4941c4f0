import { readFileSync } from 'node:fs';
import { downloaded, signIn } from '../e2e/classroom.ts';
import {
  button,
  expect,
  expectAccessible,
  press,
  pressByKeyboard,
  region,
  reload,
  sentence,
  test,
  visit,
} from '../e2e/fixtures.ts';
import {
  cell,
  change,
  editor,
  openTab,
  paste,
  problems,
  shareLink,
  starter,
  startFrom,
  storedCode,
  table,
  typeUnder,
} from '../e2e/studio.ts';

const timeline = (page) => region(page, 'Timeline');

async function take(page, ...counts) {
  for (const count of counts) {
    const before = await table(page).locator('.score').textContent();
    await press(page, `Take ${count}`);
    await expect(table(page).locator('.score')).not.toHaveText(before);
    await expect(sentence(page)).toContainText(/to move|wins/);
  }
}

test('an edit replays the moves, says where they stop, and undo brings them back, even after a reload', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  await take(page, 1, 3, 2);
  await change(page, 'sticks: 13', 'sticks: 21');
  await expect(table(page)).toContainText('Sticks left 15');
  await press(page, 'Undo');
  await change(page, 'count <= game.sticks', 'count < 3');
  await expect(page.getByText('The moves stop being legal at move 2, “take:3”.')).toBeVisible();
  await reload(page);
  await expect(table(page)).toContainText('Sticks left 12');
  await press(page, 'Undo');
  await expect(table(page)).toContainText('Sticks left 7');
});

test('a broken file leaves the last good game on the table, in any language', async ({ page }) => {
  await startFrom(page, /^Sticks/);
  await take(page, 2);
  await change(page, 'game.sticks -= count;', 'while (true) {}');
  await expect(problems(page)).toContainText(/Line 38, in takeSticks: .*loop/);
  await change(page, "target: 'won'", "target: 'wno'");
  await expect(problems(page)).toContainText('Line 20: There is no state called wno.');
  await take(page, 1);
  await expect(page).toHaveURL(/take:2,take:1/);
  await page.getByRole('link', { name: '繁體中文' }).click();
  await expect(region(page, '牌桌')).toContainText('Sticks left 10');
  await expect(page.locator('.problems')).toContainText('wno');
});

test('the editor completes and explains names, and shows what was printed', async ({ page }) => {
  await startFrom(page, /^Blank game/);
  await typeUnder(page, 'game.points += 1', 'shuf');
  await expect(page.locator('.cm-completionInfo')).toContainText('mixes a list in place');
  for (let letter = 0; letter < 4; letter++) await page.keyboard.press('Backspace');
  await page.keyboard.type('console.log("now", game.po');
  await page.getByRole('option', { name: /^points/ }).click();
  await page.keyboard.type(');');
  await expect(page.getByText('Last game that ran')).toBeHidden();
  await press(page, 'Press me');
  const printed = region(page, 'Printed by console.log').getByRole('listitem');
  await expect(printed).toHaveText([/now 1\s+move 1, line 24/]);
  await press(page, 'Step back');
  await expect(printed).toHaveCount(0);
});

test('the chart is drawn by keyboard alone, and one undo serves it and the text', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  const first = await storedCode(page);
  await openTab(page, 'Draw');
  await pressByKeyboard(page, button(page, 'New arrow from choosing'));
  await pressByKeyboard(page, button(page, /^won/));
  await page.keyboard.type('quit\n');
  await pressByKeyboard(page, button(page, /isEmpty/));
  await pressByKeyboard(page, button(page, 'Later'));
  await expect(problems(page)).toContainText('This arrow is never tried');
  expect(await storedCode(page)).toMatch(/quit: \{ target: 'won' \}[^]*'passTurn'[^]*'isEmpty'/);
  await change(page, 'quit:', 'resign:');
  await expect(button(page, /^resign/)).toBeVisible();
  await button(page, /^resign/).focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ControlOrMeta+z');
  expect(await storedCode(page)).toBe(first);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('an arrow is joined by two taps, and no tab spills sideways', async ({ page }) => {
    await startFrom(page, /^Blank game/);
    await openTab(page, 'Draw');
    await button(page, 'New arrow from won').tap();
    await button(page, /^playing/).tap();
    expect(await storedCode(page)).toContain("go: { target: 'playing' }");
    for (const name of ['File', /^Play$/, 'Draw', 'Tests', 'Playtest', 'Help']) {
      await openTab(page, name);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAccessible(page);
    }
  });
});

test('a playtest’s crash opens in the inspector, and its report outlasts a reload', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  await change(
    page,
    'game.sticks -= count;',
    'game.sticks -= count; if (game.sticks === 7) game.last.count = 1;',
  );
  await openTab(page, 'Playtest');
  await press(page, 'Run a playtest');
  await expect(page.getByText(/^2,000 games/)).toBeVisible({ timeout: 60_000 });
  await expect(button(page, 'Run a playtest')).toBeVisible();
  await reload(page);
  await expect(region(page, 'Crash 1')).toContainText('The shortest found has 2 moves.');
  await expect(page.getByRole('table', { name: 'Who wins' }).getByRole('row')).toHaveCount(2);
  await expectAccessible(page);
  await press(page, 'Open in the inspector');
  await expect(page.getByText('Move 2, “take:3”, crashes the game.')).toBeVisible();
  await expect(problems(page)).toContainText('Line 38');
  await expect(table(page)).toContainText('Sticks left 10');
  await page.goBack();
  await expect(region(page, 'Crash 1')).toBeVisible();
});

test('a grid is played by keyboard against the computer, which answers once', async ({ page }) => {
  await startFrom(page, /^Tic-tac-toe/);
  await press(page, 'Play the computer');
  await expect(sentence(page)).toContainText('Your move');
  await cell(page, 1, 1).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(cell(page, 2, 2)).toHaveAccessibleName('Row 2, column 2: X');
  await expect(button(page, /: O$/)).toHaveCount(1);
  await expect(cell(page, 2, 2)).toBeFocused();
  await expect(page).toHaveURL(/moves=mark:4,mark:\d$/);
  await reload(page);
  await expect(timeline(page)).toContainText(/2mark \d/);
  await expect(sentence(page)).toContainText('Your move');
});

test('every part of a table is accessible, and sends its move', async ({ page }) => {
  await startFrom(page, /^Blank game/);
  await paste(page, readFileSync('tests/formats/game-file-v1.ts.txt', 'utf8'));
  await cell(page, 1, 1).click();
  await expectAccessible(page);
  await button(page, /Press to move here/).click();
  await expect(page).toHaveURL(/:0-3$/);
  await page.getByLabel('Call, from 7 to 8').fill('8');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/:8$/);
});

test('two tabs share one text, and an earlier version comes back', async ({ page, context }) => {
  await startFrom(page, /^Sticks/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(table(other)).toBeVisible();
  await change(page, 'sticks: 13', 'sticks: 21');
  await expect(table(other)).toContainText('Sticks left 21');
  await paste(other, '');
  await expect(editor(page)).toHaveText('');
  await press(page, 'Versions', 'Go back to this');
  expect(await storedCode(page)).toContain('sticks: 21');
  await press(page, 'Versions');
  await button(page, 'Go back to this').last().click();
  await expect(table(other)).toContainText('Sticks left 13');
});

test('projects belong to their student, and neither a link nor a file replaces one', async ({
  page,
}) => {
  await visit(page, 'en/homework/');
  await signIn(page, '7', 'A');
  await startFrom(page, /^Sticks/);
  const [address, link, file] = [
    page.url(),
    await shareLink(page),
    await downloaded(page, 'Download'),
  ];
  expect([file.name, String(file.buffer).split('\n// Face Up merges')[0]]).toEqual([
    'sticks.ts',
    starter('sticks'),
  ]);
  await change(page, "'Sticks'", "'Mine'");
  await expect(page.getByRole('heading', { name: 'Mine' })).toBeVisible();
  await page.goto(link);
  await press(page, 'Remix');
  await page.getByRole('link', { name: 'My projects' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ ...file, buffer: Buffer.from('%PDF-1.7') });
  await expect(page.getByText(/sticks.ts was not opened. This is not a game's file/)).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ ...file, buffer: Buffer.from(starter('duel')) });
  await expect(table(page)).toContainText('The duel');
  await page.goBack();
  await expect(page.getByRole('listitem').getByRole('link')).toHaveText([
    'The duel',
    'Sticks',
    'Mine',
  ]);
  await expectAccessible(page);

  await visit(page, 'en/homework/');
  await press(page, 'Switch student');
  await signIn(page, '8', 'B');
  await visit(page, address);
  await expect(
    page.getByText('That project is not in this browser under your name.'),
  ).toBeVisible();
  await expect(page.getByRole('listitem').getByRole('link')).toHaveCount(0);
});

test('a link’s words stay text, one that is cut short says so, and a long one offers the file', async ({
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  await startFrom(page, /^Sticks/);
  await paste(
    page,
    starter('sticks').replace(/'(Sticks|Take 1|A player chooses)'/g, `'${markup}'`),
  );
  await expect(button(table(page), markup)).toBeVisible();
  const link = await shareLink(page);
  const noise = Array.from({ length: 500 }, (_, index) => (index * 7919) % 1009).join();
  await change(page, 'function start', `// ${noise}\nconst size = 1;\nfunction start`);
  await change(page, 'sticks: 13', 'sticks: 14');
  await expect(table(page)).toContainText('Sticks left 14');
  await press(page, 'Share');
  await expect(button(page, 'Download the file')).toBeVisible();

  await visit(page, link.replace('view=play', 'view=inside'));
  await expect(page.getByRole('heading', { name: markup })).toBeVisible();
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);
  await visit(page, link.slice(0, -200));
  await expect(page.getByText('The link may be cut short')).toBeVisible();
});

test('an idle second tab writes nothing back while the first is typed in', async ({
  page,
  context,
}) => {
  await startFrom(page, /^Sticks/);
  const idle = await context.newPage();
  await idle.goto(page.url());
  await expect(table(idle)).toBeVisible();
  await idle.evaluate(() => {
    window.writes = 0;
    IDBObjectStore.prototype.put = () => void window.writes++;
  });
  await change(page, "'Sticks'", "'Renamed'");
  await expect(table(idle)).toContainText('Renamed');
  await change(page, 'sticks: 13', 'sticks: ');
  await expect(idle.getByText('Last game that ran')).toBeVisible();
  expect(await idle.evaluate(() => window.writes)).toBe(0);
});

test('a new game keeps the last good one while show is broken, and a link outlives what a chat adds', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  const link = await shareLink(page);
  await change(page, "text('┃'.repeat(game.sticks))", "'x'");
  await expect(problems(page)).toContainText('not a part');
  await press(page, 'New game');
  await take(page, 2);
  await expect(page.getByText('Last game that ran')).toBeVisible();
  for (const mangled of [`${link}，快來玩`, `${link}!`, link.slice(0, -7), `${link}&v=1,`]) {
    await visit(page, mangled);
    await expect(table(page)).toContainText('Sticks left 13');
  }
});

test('the drawing’s form never stands for another part than the one that was pressed', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  await openTab(page, 'Draw');
  await press(page, /isEmpty/, 'Later', 'Undo');
  await expect(button(page, 'Delete this arrow')).toBeHidden();
  await press(page, /^choosing/);
  await page.getByLabel('Actions on coming in').fill('bad-name');
  await press(page, /^won/);
  await expect(page.getByLabel('Actions on coming in')).toHaveValue('');
  await page.getByLabel('Name', { exact: true }).fill('somebodyHasTakenTheVeryLastStick');
  await press(page, /^counting/);
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('counting');

  await button(page, 'New arrow from counting').dragTo(button(page, /^somebody/));
  await page.keyboard.type('isLate\n');
  expect(await storedCode(page)).toMatch(/'isEmpty'[^]*guard: 'isLate'[^]*'passTurn'/);
});

test('a press on the chart that the browser cancels chooses nothing', async ({ page }) => {
  await startFrom(page, /^Sticks/);
  await openTab(page, 'Draw');
  const state = button(page, /^choosing/).first();
  await state.hover();
  await page.mouse.down();
  await state.dispatchEvent('pointercancel');
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await expect(state).toHaveAttribute('aria-pressed', 'false');
  await state.click();
  await expect(state).toHaveAttribute('aria-pressed', 'true');
});

test("several lines from a phone's keyboard change no other line of a long file", async ({
  page,
}) => {
  await startFrom(page, /^Big Two/);
  await expect(page.locator('.cm-content')).toBeVisible();
  const before = await storedCode(page);
  await page.locator('.cm-content').press('ControlOrMeta+End');
  await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.insertText('// one\n// two');
  await expect.poll(() => storedCode(page)).toBe(`${before}// one\n// two`);
});
