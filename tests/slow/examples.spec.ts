import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { downloaded } from '../e2e/classroom.ts';
import {
  button,
  expectAccessible,
  press,
  region,
  reload,
  sentence,
  visit,
} from '../e2e/fixtures.ts';
import { expect, headline, join, openRoom, PHONE, soon, test } from '../e2e/rooms.ts';
import {
  cell,
  change,
  editor,
  openTab,
  paste,
  startFrom,
  storedCode,
  table,
} from '../e2e/studio.ts';

test.describe.configure({ timeout: 240_000 });

const cells = (page) => table(page).locator('.grid button');
const hand = (page) => table(page).locator('.choosing button');

async function start(page, name, record = 'seed=1') {
  await startFrom(page, name);
  await visit(page, `${page.url().split('&')[0]}&${record}`);
  await soon(table(page)).toBeVisible();
}

async function expectWhole(page) {
  const hidden = await page
    .locator('.felt')
    .evaluate((felt) => [
      ...[felt, ...felt.querySelectorAll('.grid')].map(
        (box) => box.scrollHeight - box.clientHeight,
      ),
      felt.scrollWidth - felt.clientWidth,
      document.documentElement.scrollHeight - innerHeight,
    ]);
  expect(Math.max(...hidden)).toBeLessThanOrEqual(1);
}

test('Memory pauses by itself, and is played to its end', async ({ page }) => {
  await start(page, /^Memory/);
  await expectWhole(page);
  await expectAccessible(page);
  const places = new Map();
  for (let place = 0; place < 16; place++) {
    await cells(page).nth(place).click();
    await expect(cells(page).nth(place)).not.toHaveAccessibleName(/star/);
    const face = (await cells(page).nth(place).textContent()).trim();
    places.set(face, [...(places.get(face) ?? []), place]);
    if (place % 2 === 1) await expect(page).toHaveURL(/after$/);
  }
  for (const pair of places.values()) {
    if (!/star/.test(await cells(page).nth(pair[0]).getAttribute('aria-label'))) continue;
    for (const place of pair) {
      await cells(page).nth(place).click();
      await expect(cells(page).nth(place)).not.toHaveAccessibleName(/star/);
    }
    await expect(page).toHaveURL(/after$/);
  }
  await expect(sentence(page)).toContainText(/Player \d wins/);
});

test('a word is typed, corrected after a refusal, and found', async ({ page }) => {
  await start(page, /^Five letters/);
  const field = table(page).getByLabel('Guess');
  await field.fill('melo');
  await field.press('Enter');
  await expect(sentence(page)).toContainText('five English letters');
  await expect(field).toHaveValue('melo');
  await field.fill('melon');
  await field.press('Enter');
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/M, gold/);
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/E, green/);
  await expectWhole(page);
  await expectAccessible(page);
  await field.fill('lemon');
  await field.press('Enter');
  await expect(sentence(page)).toContainText('The game is over');
});

test('2048 is swiped, and played to its end by the arrow keys, which the editor keeps for itself', async ({
  page,
}) => {
  await start(page, /^2048/);
  await editor(page).press('ArrowLeft');
  await cell(page, 1, 1).dragTo(cell(page, 1, 4));
  await expect(page).toHaveURL(/moves=slide:right$/);
  await expectWhole(page);
  await expectAccessible(page);
  await page.getByLabel('Go to pass number').fill('3');
  await page.keyboard.press('Enter');
  await expect(editor(page)).toContainText(/\d–\d of 17/);
  await expect(editor(page).locator('.cell.chosen').first()).toHaveAttribute(
    'data-name',
    'Pass 3:',
  );
  await page.getByRole('tab', { name: 'Data' }).click();
  await expect(
    region(page, 'Data').getByRole('table', { name: 'cells' }).getByRole('row'),
  ).toHaveCount(4);
  await cell(page, 1, 1).click();
  await expect(async () => {
    for (const key of Array(5).fill(['Left', 'Down', 'Right', 'Up']).flat())
      await page.keyboard.press(`Arrow${key}`);
    expect(await region(page, 'Transitions').locator('li').count()).toBe(0);
  }).toPass({ intervals: [0], timeout: 120_000 });
});

test('Gomoku lights its lines in the editor, and marks the winning row', async ({ page }) => {
  await start(page, /^Gomoku/);
  await expectWhole(page);
  for (let column = 3; column < 8; column++) {
    await cell(page, 8, column).click();
    if (column === 7) break;
    await expect(sentence(page)).toContainText('Player 2 to move');
    await cell(page, 9, column).click();
    await expect(sentence(page)).toContainText('Player 1 to move');
  }
  await expect(sentence(page)).toContainText('Player 1 wins');
  await expect(button(page, /a black stone, marked/)).toHaveCount(5);
  await cell(page, 1, 1).click();
  await press(page, 'Step back', 'Step back');
  await cell(page, 8, 3).click();
  await expect(editor(page).locator('.ran')).toContainText([
    /game\.cells\[cell\] === 0.*1 === 0 → false/,
  ]);
  await expect(editor(page).locator('.ran')).toBeInViewport();
  await change(page, 'SIZE = 15', 'SIZE = 20');
  await expect(cells(page)).toHaveCount(400);
  await expectWhole(page);
});

/** The lowest card that is higher than the pile, or else a pass. */
async function playBigTwo(page) {
  const power = (name) => {
    const [rank, , suit] = name.split(' ');
    return 4 * '3 4 5 6 7 8 9 10 J Q K A 2'.split(' ').indexOf(rank) + 'cdhs'.indexOf(suit[0]);
  };
  const namesOf = (cards) => cards.evaluateAll((all) => all.map((each) => each.ariaLabel));
  const pile = await namesOf(table(page).locator('.middle .item'));
  const place = (await namesOf(hand(page))).findIndex(
    (name) => pile.length === 0 || power(name) > power(pile[0]),
  );
  if (place < 0) return press(page, 'Pass');
  await hand(page).nth(place).press('Enter');
  await press(page, 'Play 1 card');
}

test('Big Two covers the table between people, and any seat can be the computer', async ({
  page,
}) => {
  await start(page, /^Big Two/);
  await expect(hand(page)).toHaveCount(0);
  await press(page, 'I am player 4');
  await expectWhole(page);
  for (const place of [0, 12]) await hand(page).nth(place).press('Enter');
  await press(page, 'Play 2 cards');
  await expect(sentence(page)).toContainText('a pair, a straight');
  await hand(page).nth(12).press('Enter');
  await press(page, 'Play 1 card');
  await expect(button(page, 'I am player 1')).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
  await expect(region(page, 'Timeline')).toContainText('play, 1 card');
  await press(page, 'Step back', 'Step back');
  await expect(button(page, 'I am player 4')).toBeVisible();

  await press(page, 'Seats');
  for (const player of [2, 4])
    await page.getByRole('dialog').getByLabel(`Player ${player}`).selectOption('The computer');
  await press(page, 'Begin a new game');
  await expect(page).toHaveURL(/you=1,3/);
  await visit(page, page.url().replace(/seed=.*/, 'seed=1'));
  await soon(button(page, 'I am player 1')).toBeVisible();
  await expect(page).toHaveURL(/moves=play:[\d-]+$/);
});

test('Big Two is played to its end in a room of four', async ({ device }) => {
  const players = [await device(), await device(PHONE), await device(), await device()];
  await startFrom(players[0], /^Big Two/);
  await press(players[0], 'Share');
  await players[0].getByRole('link', { name: 'Open a room' }).click();
  const invitation = await openRoom(players[0], '', 'A');
  for (const [index, page] of players.slice(1).entries())
    await join(page, invitation, 'BCD'[index], { sit: true });
  for (const page of players) await soon(hand(page)).toHaveCount(13);
  await expectAccessible(players[2]);

  const headlines = () => Promise.all(players.map((page) => headline(page).textContent()));
  for (;;) {
    let now;
    await soon
      .poll(async () => (now = await headlines()).some((text) => /Your turn|wins/.test(text)), {
        intervals: [50],
      })
      .toBe(true);
    if (now.some((text) => /wins/.test(text))) break;
    const page = players[now.indexOf('Your turn')];
    await playBigTwo(page);
    await soon(headline(page)).not.toHaveText('Your turn');
  }
  for (const page of players) await soon(headline(page)).toHaveText(/^[A-D] wins$/);
});

test("in a room, the host's device ends a pause, and several can share the win", async ({
  device,
}) => {
  const [mei, ben] = [await device(), await device()];
  await startFrom(mei, /^Memory/);
  await change(mei, 'return !game.owners.includes(0);', 'return true;');
  await change(
    mei,
    "{ actions: 'passTurn', target: 'first' }",
    "{ actions: 'passTurn', target: 'over' }",
  );
  await change(mei, 'function winner(game) {', 'function winner(game) {\n  return [1, 2];');
  await change(mei, 'return game.player;', 'return game.up.length === 1 ? 2 : 1;');
  await expect(button(mei, 'Keep this as a test')).toBeEnabled();
  await press(mei, 'Share');
  await mei.getByRole('link', { name: 'Open a room' }).click();
  await mei.getByLabel('Everyone, all the time').check();
  await join(ben, await openRoom(mei, '', 'Mei'), 'Ben', { sit: true });
  for (const [index, page] of [mei, ben].entries()) {
    await soon(headline(page)).toHaveText('Your turn');
    await cells(page).nth(index).click();
  }
  await soon(headline(ben)).toHaveText('Mei, Ben share the win');
});

test('a right click or a long press is a second press, and not a first', async ({ device }) => {
  const page = await device();
  await startFrom(page, /^Blank game/);
  const mines = readFileSync('tests/cases/wanted/minesweeper.js', 'utf8')
    .replace("{ press: 'press' }", "{ press: 'press', secondPress: 'flag' }")
    .replace('mode: {', "flag: { actions: 'flag' }, mode: {");
  await paste(page, mines);
  await cell(page, 1, 2).click({ button: 'right' });
  await expect(cell(page, 1, 2)).toHaveText('🚩');
  await cell(page, 1, 3).dispatchEvent('pointerdown', { pointerType: 'touch' });
  await expect(cell(page, 1, 3)).toHaveText('🚩');
  for (const type of ['contextmenu', 'pointerup', 'click'])
    await cell(page, 1, 3).dispatchEvent(type);
  await cell(page, 1, 4).click({ button: 'right' });
  await expect(page).toHaveURL(/moves=flag:1,flag:2,flag:3$/);
});

test('a picture is drawn with the mouse and the keys, undone by the stroke, and shown', async ({
  page,
}) => {
  await startFrom(page, /^Blank game/);
  await openTab(page, 'Pictures');
  await page.getByLabel('A name').fill('dot');
  await press(page, 'Add a picture');
  await cell(page, 1, 1).dragTo(cell(page, 1, 6));
  await press(page, 'blue');
  await cell(page, 2, 1).press('ArrowRight');
  await page.keyboard.press('Enter');
  expect(await storedCode(page)).toMatch(/dot: \[\s+'r{6}\.\.',\s+'\.b\.{6}',/);
  await expectAccessible(page);
  await press(page, 'Undo');
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/see-through/);
  await change(page, 'return [', "return [picture('dot'),");
  await openTab(page, /^Play$/);
  await expect(table(page).getByRole('img', { name: 'dot' }).locator('path')).toHaveAttribute(
    'fill',
    '#c93a26',
  );
});

test("the sample's report keeps what is written, and its picture through a renamed event", async ({
  page,
}) => {
  await visit(page, 'en/guide/six-weeks/');
  await page.getByRole('link', { name: 'a finished project' }).click();
  await page.getByLabel('Who did what?').fill('A: <rules>\nB: tests');
  await page.getByLabel('research essay').check();
  await expect(page.getByRole('img', { name: /Two cards are face up/ })).toBeVisible();
  await paste(page, (await storedCode(page)).replace(/\bflip\b/g, 'reveal'));
  await expect(page.getByRole('heading', { name: 'IV. References' })).toBeVisible();
  await storedCode(page);
  await reload(page);
  await expect(page.getByLabel('Who did what?')).toHaveValue('A: <rules>\nB: tests');
  await expect(page.getByRole('img', { name: 'Picture: State chart' })).toHaveAttribute(
    'src',
    /reveal/,
  );
  await expect(page.getByRole('img', { name: /Two cards are face up/ })).toBeVisible();
  await expect(page.getByText(/^\d+ games, /)).toBeVisible();
  await press(page, 'Stop the playtest here');
  const { buffer } = await downloaded(page, 'Download for Word');
  const words = strFromU8(unzipSync(new Uint8Array(buffer))['word/document.xml']);
  expect(words).toMatch(
    /I\. Introduction.*C\. Who did what.*A: &lt;rules&gt;.*B: tests.*II\. Body/,
  );
  expect(words).not.toContain('Give each person a line');
});

test('a picture follows an event that was renamed before the game had first run', async ({
  page,
}) => {
  const picture = page.getByRole('img', { name: /Two cards are face up/ });
  await visit(page, 'en/guide/six-weeks/');
  await page.getByRole('link', { name: 'a finished project' }).click();
  await expect(picture).toBeVisible();
  await page.context().route('**/sandbox.worker.*', () => {});
  await reload(page);
  await paste(page, (await storedCode(page)).replace(/\bflip\b/g, 'reveal'));
  expect(await storedCode(page)).toContain('reveal');
  await expect(picture).toBeHidden();
  await page.context().unroute('**/sandbox.worker.*');
  await reload(page);
  await expect(picture).toBeVisible();
});

test("Help's examples run, and can be changed", async ({ page }) => {
  await visit(page, 'en/?lang=python');
  await startFrom(page, /^Blank game/);
  await openTab(page, 'Help');
  await press(page, 'Try it: field');
  await table(page).getByLabel('Guess').fill('007');
  await page.keyboard.press('Enter');
  await expect(table(page)).toContainText("value = '007'");
  await page.getByLabel('An example').fill("background('bleu')");
  await expect(page.getByText('Did you mean blue?')).toBeVisible();
});
