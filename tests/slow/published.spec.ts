import { readFileSync } from 'node:fs';
import { handInFile, scores } from '../e2e/classroom.ts';
import {
  button,
  expect,
  expectAccessible,
  press,
  region,
  sentence,
  test,
  visit,
} from '../e2e/fixtures.ts';
import { cell, starter, table } from '../e2e/studio.ts';
import { fork } from './fork.ts';

const LESSON = `record: game=my-sticks&moves=take:3,take:3,take:3,take:3
shows: mayTake
predict:
  at: end
  ask: legal.take:2
  choices: yes, no
task:
  record: moves=
  goal:
    phase: won
    moves: 5
  solution: moves=take:3,take:3,take:3,take:3,take:1
`;

test('a file in content/games/ is a game to choose, to write a lesson on, to mark, to remix and to show; and a task is added in content/ alone', async ({
  page,
}) => {
  test.slow();
  const mine = fork('published');
  mine.write(
    'content/games/My Sticks (1).ts',
    `\ufeff${starter('sticks').replaceAll('\n', '\r\n')}`,
  );
  mine.write(
    'content/games/井字棋.py',
    readFileSync('content/starters/tic-tac-toe/game.py', 'utf8'),
  );
  mine.write('content/games/井字棋.yaml', 'by: ["<i>A</i>", B]');
  mine.write('content/make/mine/task.yaml', 'keys: sticks');
  mine.write('content/make/mine/en.md', '# From fifteen\n::task\nStart with 15 sticks.');
  mine.write('content/make/mine/start.js', starter('sticks'));
  mine.write('content/make/mine/true.js', starter('sticks').replace('13', '15'));
  mine.write('content/lessons/my-sticks/last/lesson.yaml', LESSON);
  mine.write(
    'content/lessons/my-sticks/last/en.md',
    '# The last stick\n::predict\nMay you take two?\n\n- Yes\n- No\n::see\nYou may not.\n::task\nWin in five moves.',
  );
  mine.write(
    'content/site.yaml',
    'languages: en, zh-tw\ngames: duel\nlessons: duel/who-wins, my-sticks/last',
  );
  await mine.build();
  const site = await mine.serve();

  await visit(page, `${site}en/play/`);
  await press(page, 'Choose a game', /^Tic-tac-toe · against/);
  await cell(page, 2, 2).click();
  await expect(button(page, /: O$/)).toHaveCount(1, { timeout: 20_000 });
  await expect(region(page, 'Code path')).toContainText("game['");
  await press(page, 'Choose a game', /^Sticks Take/, 'Take 3');
  await expect(sentence(page)).toContainText('Player 2 to move.');
  await expect(region(page, 'Code path')).toContainText('game.sticks -= count');

  await visit(page, `${site}en/learn/my-sticks/last/`);
  await expect(table(page)).toContainText('Sticks left 1');
  await press(page, 'No');
  await expect(page.getByText('Right.')).toBeVisible();

  const homework = 'items=my-sticks/last&v=1';
  const answer = 'game=my-sticks&moves=take:3,take:3,take:3,take:3,take:1';
  await visit(page, `${site}en/teach/mark/#${homework}`);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(handInFile({ homework, work: { 'my-sticks/last': { answer } } }));
  await expect(scores(page)).toContainText(/1 ?\/ ?1/);

  await visit(page, `${site}en/studio/`);
  await page
    .locator('.tiles')
    .last()
    .getByRole('button', { name: /^Sticks/ })
    .click();
  await expect(table(page)).toContainText('Sticks left 13');

  await page.getByRole('link', { name: 'Make', exact: true }).click();
  await page.getByRole('link', { name: "See the class's games" }).click();
  await expect(page.getByRole('main').getByRole('link')).toContainText([
    /^Sticks\s*Take/,
    /By <i>A<\/i>, B/,
  ]);
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Tic-tac-toe/ }).click();
  await cell(page, 1, 1).click();
  await expect(sentence(page)).toHaveText('Player 2 to move.');

  await visit(page, `${site}zh-tw/exercises/`);
  await expect(page.getByRole('link', { name: /暗吃/ })).toHaveCount(0);
  await page.getByRole('link', { name: 'From fifteen' }).click();
  await press(page, '檢查');
  await expect(page.getByText('game.sticks應該是 15')).toBeVisible();
  await visit(page, `${page.url().split('#')[0]}?lang=python`);
  await expect(page.getByText('沒有 Python')).toBeVisible();
  await expect(page.locator('.felt')).toBeVisible();
  await page.goto('about:blank');
  mine.stop();

  mine.write(
    'content/games/broken.js',
    starter('sticks').replace("target: 'won'", "target: 'wonn'"),
  );
  await expect(mine.build()).rejects.toThrow(
    'content/games/broken.js, line 20: There is no state called wonn. Did you mean won?',
  );
});
