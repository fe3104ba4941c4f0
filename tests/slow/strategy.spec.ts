import { readFileSync } from 'node:fs';
import { downloaded, scores, signIn } from '../e2e/classroom.ts';
import {
  button,
  expect,
  expectAccessible,
  press,
  region,
  reload,
  test,
  visit,
} from '../e2e/fixtures.ts';
import {
  cell,
  editor,
  openTab,
  paste,
  problems,
  starter,
  startFrom,
  table,
} from '../e2e/studio.ts';
import { holdAt, holdAtInPython, PIG } from '../unit/game-file/pig.ts';

const matches = (page) =>
  page.getByRole('list', { name: "The strategy's matches" }).getByRole('listitem');
const lessonFile = (id, file) => readFileSync(`content/make/${id}/${file}`, 'utf8');
const upload = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a strategy is added, plays a match, shows a lost game, and goes into the report', async ({
  page,
}) => {
  await startFrom(page, /^Tic-tac-toe/);
  await openTab(page, 'Computer');
  await press(page, 'Add a strategy');
  await page.getByLabel('Against').selectOption('easy');
  await page.getByLabel('Games').selectOption('20');
  await button(page, 'Play the match').dblclick();
  await expect(page.getByText(/^Your strategy won \d+ of 20 games/)).toBeVisible();
  await expect(matches(page)).toHaveText([/Built-in player: Easy.*Worse/s]);
  await expectAccessible(page);

  await press(page, /^\d moves$/);
  await expect(button(page, 'Why that move?')).toHaveAttribute('aria-pressed', 'true');
  // A lost game opens at the strategy's last move.
  await expect(region(page, 'Code path').locator('.trail b')).toHaveText('strategy');

  await paste(
    page,
    `${starter('tic-tac-toe')}\nfunction strategy(game, moves) { return moves[0]; }`,
  );
  await openTab(page, 'Computer');
  await page.getByLabel('Against').selectOption({ index: 4 });
  await press(page, 'Play the match');
  await expect(matches(page)).toHaveText([/^Version 1.*%/s, /earlier code/]);
  await expect(button(page, 'Play the match')).toBeVisible();
  await reload(page);
  await openTab(page, 'Report');
  await expect(page.getByRole('figure', { name: /The strategy's matches/ })).toBeVisible();
});

test("a strategy is the game's computer; its fault names a line, and mending it goes on", async ({
  page,
}) => {
  await startFrom(page, /^Tic-tac-toe/);
  const withBody = (body) =>
    `function strategy(game, moves) {\n${body}\n}\n${starter('tic-tac-toe')}`;
  await paste(page, withBody('return moves.last.one;'));
  await press(page, 'Play the computer');
  await expect(button(page, 'Why that move?')).toBeVisible();
  await cell(page, 1, 1).click();
  await expect(problems(page)).toContainText('Line 2, in strategy');
  await paste(page, withBody('console.log("I see", moves.length);\nreturn moves.at(-1);'));
  await expect(cell(page, 3, 3)).toHaveAccessibleName(/O/);
  await press(page, 'Why that move?');
  await expect(region(page, 'Printed by console.log')).toContainText('I see 8');
});

test('the level is kept in the link', async ({ page }) => {
  await startFrom(page, /^Tic-tac-toe/);
  await press(page, 'Play the computer');
  await page.getByLabel('How well the computer plays').selectOption('easy');
  await expect(page).toHaveURL(/level=easy/);
  await reload(page);
  await cell(page, 1, 1).click();
  await expect(table(page).getByRole('button', { name: /: O$/ })).toHaveCount(1);
});

test('minimax says that it is thinking, passes its lesson, and leads on to Banqi', async ({
  page,
}) => {
  test.slow();
  await visit(page, 'en/make/minimax/#you=2&seed=1');
  await press(page, 'X has won');
  const game = lessonFile('minimax', 'start.js');
  await paste(page, lessonFile('minimax', 'true.js') + game.slice(game.indexOf('const machine')));
  await press(page, 'New game');
  await expect(page.getByText('The computer is thinking')).toBeVisible();
  await press(page, 'Check');
  await expect(page.getByText(/That does it.*lost 0/)).toBeVisible({ timeout: 150_000 });
  await expect(page.locator('.box').getByRole('link', { name: /^Next: / })).toHaveAttribute(
    'href',
    /banqi\/computer/,
  );
});

async function enter(page, link, seat, name, work) {
  await visit(page, link);
  if (seat !== '1') await press(page, 'Switch student');
  await signIn(page, seat, name);
  await page.getByRole('link', { name: /^Write a player/ }).click();
  await expect(editor(page)).toBeVisible();
  await work();
  await page.getByRole('link', { name: 'Back to the homework' }).click();
  return { ...(await downloaded(page, 'Download my file')), name: `${name}.json` };
}

async function setHomework(page, choose) {
  await visit(page, 'en/teach/set/');
  await choose();
  const link = await page.getByLabel('Link for students').inputValue();
  return [link, await page.getByRole('link', { name: 'Mark this homework' }).getAttribute('href')];
}

const standings = (page) => page.getByRole('table', { name: 'Standings' }).locator('tbody tr');

test('a tournament, from setting it to its export', async ({ page, context }) => {
  test.slow();
  const [link, marking] = await setHomework(page, () =>
    page.getByLabel('Write a player for Pig').check(),
  );
  const start = lessonFile('when-to-hold', 'start.js');
  const enterText = async (source, said) => {
    await paste(page, source);
    await press(page, 'Enter this player');
    await expect(page.getByText(said)).toBeVisible();
  };
  const files = [
    await enter(page, link, '1', 'Timid', () => enterText(start, 'This is now your player')),
    await enter(page, link, '2', 'Broken', () =>
      enterText(start.replace("return { event: 'roll' }", 'return game.no.move'), 'by a fault'),
    ),
    await enter(page, link, '3', 'Snake', async () => {
      await press(page, 'Python');
      await expect(editor(page)).toContainText('def strategy');
      await enterText(
        lessonFile('when-to-hold', 'start.py').replace('>= 2:', '>= 16:'),
        'This is now your player',
      );
      await expectAccessible(page);
    }),
  ];

  await visit(page, marking);
  await page.getByLabel('Drop files here').setInputFiles(files);
  await expect(scores(page)).toHaveText([/1 \/ 1/, /0 \/ 1/, /1 \/ 1/]);
  await button(page, 'Play the tournament').dblclick();
  const expected = [
    /^1.*Snake/s,
    /^2.*Timid/s,
    /^3.*Broken/s,
    /Lost 40 games by a fault\.\s+Line \d+, in strategy/s,
  ];
  await expect(standings(page)).toHaveText(expected);
  await expectAccessible(page);
  await reload(page);
  await expect(standings(page)).toHaveText(expected);

  const csv = (await downloaded(page, 'Export CSV')).buffer.toString().trim().split('\r\n');
  expect(csv[0]).toContain('Pig: tournament points (%),Pig: place');
  expect(csv[2]).toContain('Broken,0,1,0,0,3');
  expect(csv[3]).toMatch(/Snake,1,1,1,(9\d(\.5)?|100),1/);

  await press(page, /^Snake against Timid/);
  const [replay] = await Promise.all([
    context.waitForEvent('page'),
    page
      .getByRole('link', { name: /^Replay its/ })
      .first()
      .click(),
  ]);
  await expect(table(replay)).toContainText('This turn');
  await press(replay, 'Step forward');
  await expect(replay.locator('.timeline .current')).toContainText('Roll');
  await expectAccessible(replay);
});

test("a tournament at a teacher's own game takes players' files", async ({ page }) => {
  test.slow();
  const [link, marking] = await setHomework(page, () =>
    page
      .getByLabel('a game from a file')
      .setInputFiles(upload('pig.js', PIG.source.replace("'Pig'", "'Piglet'"))),
  );
  const enterFile =
    (name, { source }) =>
    async () => {
      await page.getByLabel("a player's file").setInputFiles(upload(name, source));
      await expect(page.getByText('This is now your player')).toBeVisible();
    };
  const files = [
    await enter(page, link, '1', 'Timid', enterFile('mine.js', holdAt(2))),
    await enter(page, link, '2', 'Snake', enterFile('mine.py', holdAtInPython(10))),
  ];
  await visit(page, marking);
  await page.getByLabel('Drop files here').setInputFiles(files);
  await expect(page.getByRole('heading', { name: 'Tournament: Piglet' })).toBeVisible();
  await page.getByLabel('Games for each pair').selectOption('100');
  await press(page, 'Play the tournament');
  await expect(standings(page)).toHaveText([/Snake/, /Timid/]);
});
