import { readFileSync } from 'node:fs';
import { button, expect, press, region, sentence, test, visit } from '../e2e/fixtures.ts';
import { change, paste, problems, startFrom, storedCode, table } from '../e2e/studio.ts';
import { fork } from './fork.ts';

const read = (name) => readFileSync(`tests/cases/game-files/${name}`, 'utf8');
const PASSED_THE_LIMIT = /Line 1[34], in countCoins: The code passed the limit of 25,000,000 steps/;

async function enterDigits(page, digits) {
  let typed = '';
  for (const digit of digits) {
    await expect(table(page)).toContainText(`next year: ${typed}`);
    await page.getByLabel('Digit, from 0 to 9').fill(digit);
    await page.keyboard.press('Enter');
    typed += digit;
  }
}

test('a flood fill through forEach fits the stack of a browser’s worker', async ({ page }) => {
  await startFrom(page, /^Blank game/);
  const showingCount = read('flood-fill-1.js').replace(
    "[button('Go'",
    "[score('Dug', game.count), button('Go'",
  );
  await paste(page, showingCount);
  await press(page, 'Go');
  await expect(table(page)).toContainText('Dug 144');

  await change(page, 'game.dug[r * SIDE + c] = 1;', '');
  await expect(problems(page)).toContainText('Calls inside calls passed the limit');
  await press(page, 'Undo');
  await expect(problems(page)).toBeEmpty();
});

test('a loop of built-in calls is stopped in the studio', async ({ page }) => {
  await startFrom(page, /^Blank game/);
  await paste(page, read('freeze-on-win.js'));
  await enterDigits(page, '2027');
  await expect(page.getByText(PASSED_THE_LIMIT).first()).toBeVisible();
});

test('a loop of built-in calls is stopped in a published game', async ({ page }) => {
  test.slow();
  const mine = fork('limits');
  mine.write('content/games/safe.js', read('freeze-on-win.js'));
  mine.write('content/site.yaml', 'languages: en\ngames: duel\nlessons: duel/who-wins');
  await mine.build();
  await visit(page, `${await mine.serve()}en/play/#game=safe&seed=1`);
  await enterDigits(page, '2027');
  await expect(page.getByText(PASSED_THE_LIMIT).first()).toBeVisible();
  await enterDigits(page, '8');
  await expect(sentence(page)).toContainText('The game is over');
  mine.stop();
});

test('“Fix it” mends the file, and Undo takes that back', async ({ page }) => {
  await startFrom(page, /^Sticks/);
  const sound = await storedCode(page);
  await change(page, 'takeSticks(game', 'takeSticks（game');
  await button(problems(page), 'Fix it').dblclick();
  await expect(problems(page)).toBeEmpty();
  expect(await storedCode(page)).toBe(sound);
  await press(page, 'Undo');
  expect(await storedCode(page)).toContain('takeSticks（game');
});

test('a trace that is cut short says so, and shows what was returned', async ({ page }) => {
  await startFrom(page, /^Sticks/);
  await change(
    page,
    'game.sticks -= count;',
    'for (let i = 0; i < 50000; i++) game.last = i;\n  game.sticks -= count;\n  return 4321;',
  );
  await press(page, 'Take 1');
  await expect(table(page)).toContainText('Sticks left 12');
  await expect(region(page, 'Code path')).toContainText('This call ran for too long to show');
  await expect(region(page, 'Code path')).toContainText('It returned 4321');
});
