import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { downloaded, scores, signIn, teams } from '../e2e/classroom.ts';
import {
  button,
  expect,
  expectAccessible,
  openGame,
  press,
  region,
  reload,
  sentence,
  test,
  visit,
} from '../e2e/fixtures.ts';
import { change, openTab, paste, startFrom, table } from '../e2e/studio.ts';

const unzipped = ({ buffer }) => unzipSync(new Uint8Array(buffer));

test('a project is set, made, handed in, marked and exported, and a broken one stalls nobody', async ({
  page,
  browser,
}) => {
  test.slow();
  await visit(page, 'en/teach/set-project/');
  for (let left = 6; left > 2; left--) {
    await press(page, `Remove criterion ${left}`);
    await expect(page.getByLabel(/^Criterion/)).toHaveCount(left - 1);
  }
  await page.getByLabel('Criterion 2', { exact: true }).fill('Fun, & fair');
  await page.getByLabel('Points for criterion 2').fill('5');
  const link = await page.getByLabel('The link for the class').inputValue();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Mark this project' }).click();

  const context = await browser.newContext({
    baseURL: link.replace(/en\/project.*/, ''),
    serviceWorkers: 'block',
  });
  const student = await context.newPage();
  await student.goto(link);
  await expect(student.getByRole('table')).toContainText('Fun, & fair');
  await signIn(student, '7', 'A');
  await startFrom(student, /^Sticks/);
  await change(student, 'sticks: 13', 'sticks: 21');
  await expect(table(student)).toContainText('Sticks left 21');
  await visit(student, 'en/homework/');
  await student.getByRole('link', { name: 'Your project: Make a game' }).click();
  const otherTab = await context.newPage();
  await otherTab.goto(link);
  await press(student, 'Add a teammate');
  await student.getByLabel('Seat number').fill('8');
  await student.getByLabel('Name', { exact: true }).fill('=B');
  await reload(student);
  await expectAccessible(student);
  const file = await downloaded(otherTab, "Save the team's file");
  await context.close();

  const handedIn = JSON.parse(String(file.buffer));
  const broken = {
    ...handedIn,
    members: [{ class: '3B', seat: '1', name: 'C' }],
    game: { name: 'Spins', code: `${handedIn.game.code}\nwhile (true) {}` },
  };
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles([
      file,
      { ...file, name: 'spins.json', buffer: Buffer.from(JSON.stringify(broken)) },
      { ...file, name: 'again.json' },
    ]);
  await expect(teams(page)).toHaveCount(2);
  await press(page, 'Spins');
  await expect(page.getByText(/passed the limit of 5,000,000 steps/)).toBeVisible();
  await press(page, 'Next team', 'Take 3');
  await expect(table(page)).toContainText('Sticks left 18');
  await expectAccessible(page);
  await openTab(page, 'What differs');
  await expect(page.locator('ins')).toHaveText(['+   return { sticks: 21, player: 1 };']);
  await openTab(page, 'Tests');
  await expect(region(page, 'Tests')).toContainText('Tests that pass: 0 of 1');
  await openTab(page, 'Charts');
  await expect(region(page, 'Charts').getByRole('img')).toHaveCount(2);
  await page.getByLabel(/^It plays to an end/).fill('20');
  await page.getByLabel(/^Fun, & fair/).fill('4.5');
  await page.getByLabel('Comment').fill('Mend the test.');

  await page.getByRole('link', { name: 'Edit the rubric' }).click();
  await page.getByLabel('Criterion 2', { exact: true }).fill('Fair');
  await page.getByRole('link', { name: 'Mark this project' }).click();
  await expect(teams(page)).toHaveCount(2);
  await visit(page, 'en/teach/mark-project/');
  const stray = {
    ...handedIn,
    assignment: 'id=other&title=Last%20term&rubric=a:1:A&v=1',
    time: 2e12,
  };
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles([
      file,
      { ...file, name: 'old.json', buffer: Buffer.from(JSON.stringify(stray)) },
    ]);
  await expect(page.getByRole('link', { name: 'Last term' })).toBeVisible();
  await reload(page);
  await expect(page.getByLabel(/^Fair/)).toHaveValue('4.5');
  await expect(teams(page).last()).toContainText('24.5 / 30');
  await expect(page.getByLabel('Comment')).toHaveValue('Mend the test.');
  const rows = String((await downloaded(page, /CSV/)).buffer)
    .trim()
    .split('\r\n');
  expect(rows.slice(1)).toEqual([
    '3B,1,C,,30,,,Spins,C,,Not fully marked.',
    '3B,7,A,24.5,30,20,4.5,Sticks,"A, =B",Mend the test.,',
    `3B,8,"'=B",24.5,30,20,4.5,Sticks,"A, =B",Mend the test.,`,
  ]);

  const plain = unzipped(await downloaded(page, /^Download the ticked/));
  await expect(page.getByText(/The game by C is left out/)).toBeVisible();
  expect(Object.keys(plain)).toEqual([
    expect.stringMatching(/^team-\w{6}\.ts$/),
    expect.stringMatching(/\.yaml$/),
  ]);
  expect(Object.values(plain).map((bytes) => strFromU8(bytes))).toEqual([
    handedIn.game.code,
    'by: []\n',
  ]);
  await page.getByLabel(/^Show the students' names/).check();
  const named = unzipped(await downloaded(page, /^Download the ticked/));
  expect(strFromU8(Object.values(named)[1])).toBe('by: ["A","=B"]\n');
});

test('one press makes a report, with the team’s words as text, for Word and for paper', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  await change(page, "'Sticks'", "'<Sticks> & \\x01stones'");
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<Sticks>');
  await press(page, 'Take 2');
  await expect(sentence(page)).toContainText('Player 2');
  await press(page, 'Picture');
  await openTab(page, 'Report');
  await page.getByLabel("The team's names").fill('A, B');
  await expect(button(page, 'Download for Word')).toBeEnabled({ timeout: 60_000 });
  await reload(page);
  await expectAccessible(page);

  const files = unzipped(await downloaded(page, 'Download for Word'));
  const words = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'application/xml');
    return parsed.querySelector('parsererror') ? '' : parsed.documentElement.textContent;
  }, strFromU8(files['word/document.xml']));
  for (const part of [
    '<Sticks> & stones',
    'By A, B',
    '// You cannot take more sticks',
    'Arrows tested: 3 of 3',
    '2,000 games',
    'After move 1',
    'If you began again',
  ])
    expect(words).toContain(part);
  expect(Object.keys(files).filter((path) => path.endsWith('.png'))).toHaveLength(5);
  expect(String((await downloaded(page, 'Flowchart: download as SVG')).buffer)).toContain(
    '>mayTake?</text>',
  );

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('heading', { name: '14. What we learned' })).toBeVisible();
});

test('our own games’ charts download too', async ({ page }) => {
  for (const game of ['duel', 'blackjack', 'banqi']) {
    await openGame(page, `game=${game}`);
    await press(page, 'Share', 'Charts');
    const [png, svg] = [
      await downloaded(page, 'State chart: download as PNG'),
      await downloaded(page, 'Flowchart: download as SVG'),
    ];
    expect([png.name, String(png.buffer.subarray(1, 4))]).toEqual([
      `${game}-state-chart.png`,
      'PNG',
    ]);
    expect(String(svg.buffer)).toContain('Wait for a move');
    expect(String(svg.buffer)).not.toContain('NaN');
  }
});

test('a making lesson is failed, mended, counted on the map, handed in and judged again', async ({
  page,
}) => {
  await visit(page, 'en/teach/set/');
  await page.getByLabel('The missing arrow').check();
  await page.getByLabel(/^Pig/).check();
  const homework = new URL(page.url()).hash;
  await visit(page, `en/homework/${homework}`);
  await signIn(page, '7', 'A');
  await page.getByRole('link', { name: 'The missing arrow' }).click();
  await expect(table(page)).toBeVisible();
  await expect(button(page, 'Check')).toBeHidden();
  await press(page, 'None', 'Check');
  await expect(page.getByText('on which yours differs: down, down, grab.')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Put that game on the table');
  await expect(table(page)).toContainText('Pearls 1');
  await openTab(page, 'Draw');
  await button(page, 'New arrow from trench').dragTo(button(page, /^reef/));
  await page.keyboard.type('up\n');
  await page.getByRole('link', { name: '简体中文' }).click();
  await press(page, '检查');
  await expect(page.getByText(/^完成了！/)).toBeVisible();
  await visit(page, 'en/learn/');
  await expect(page.getByRole('link', { name: /The missing arrow/ })).toContainText('Done');

  await visit(page, 'en/make/pig/');
  await paste(page, readFileSync('content/make/pig/true.js', 'utf8').replace('20', '21'));
  await press(page, 'Check');
  await expect(page.getByText('Not yet.')).toBeVisible();
  await visit(page, `en/homework/${homework}`);
  const file = await downloaded(page, /file/i);
  const forged = JSON.parse(String(file.buffer));
  forged.work['make:pig'].passed = true;

  await press(page, 'Switch student');
  await signIn(page, '8', 'B');
  await visit(page, 'en/make/arrow/');
  await expect(page.getByText('No arrow leaves trench')).toBeVisible();
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');

  await visit(page, `en/teach/mark/${homework}`);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ ...file, buffer: Buffer.from(JSON.stringify(forged)) });
  await expect(scores(page)).toContainText('1 / 2');
});
