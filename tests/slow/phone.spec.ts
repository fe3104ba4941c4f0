import { editor, rewrite } from '../e2e/editor.ts';
import { button, expect, expectAccessible, test, visit } from '../e2e/fixtures.ts';
import { source } from '../e2e/source.ts';
import { ANSWERS, EXPOSING } from './answers.ts';

const PHONE = { width: 360, height: 740 };
const WITH_KEYBOARD = { width: 360, height: 420 };
test.use({ viewport: PHONE });

/** It fails if any of the thing is off the screen or under something else. It never scrolls. */
async function expectInView(target) {
  await expect
    .poll(() =>
      target.evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
        return isOnTop(top + 2) && isOnTop(bottom - 2) ? 'in view' : `hidden: ${element.outerHTML}`;
      }),
    )
    .toBe('in view');
}

async function pressInView(page, name) {
  await expectInView(button(page, name));
  await button(page, name).click();
}

const question = (page) => page.locator('.box > p').first();

const PIECES = {
  p: 'black soldier',
  C: 'red cannon',
  G: 'red advisor',
  N: 'red horse',
  R: 'red chariot',
};
const MOVES = {
  deal: 'Deal',
  hit: 'Hit',
  stand: 'Stand',
  draw: 'Draw',
  compare: 'Compare',
  next: 'Clear',
};

async function setBoard(editor, board, turn) {
  await button(editor, 'Empty the board').click();
  for (const [row, rank] of board.split('/').entries())
    for (const [column, piece] of [...rank].entries()) {
      if (piece === '-') continue;
      await button(editor.locator('.brushes'), PIECES[piece]).click();
      await editor.locator(`[data-square=${'abcd'[column]}${8 - row}]`).click();
    }
  if (turn) await editor.getByRole('combobox').selectOption(turn);
}

async function setUp(editor, { cards, seats, board, turn }) {
  if (seats) await editor.getByLabel('Players').selectOption(seats);
  if (board) await setBoard(editor, board, turn);
  if (!cards) return;
  await button(editor, 'Remove all').click();
  for (const rank of cards.split(','))
    await editor.locator('.ranks').getByText(rank, { exact: true }).click();
}

async function play(table, move) {
  if (move.startsWith('bet')) return table.getByRole('textbox').fill(move.slice(3));
  const legal = table.locator('.move:not(.blocked)', { hasText: MOVES[move] });
  await expectInView(legal);
  await legal.click();
}

async function exposeAndPoint(page, { id, record, hunt }) {
  const game = Object.fromEntries(new URLSearchParams(Object.fromEntries(EXPOSING)[id]));
  await setUp(page.locator('.box'), game);
  await pressInView(page, 'Go to the table');
  await expectInView(page.locator('section.table'));
  const played = new URLSearchParams(record).get('moves')?.split(',') ?? [];
  const moves = game.moves?.split(',').filter((move, index) => move !== played[index]) ?? [];
  for (const move of moves) await play(page.locator('section.table'), move);
  await pressInView(page, 'Compare with the true game');
  await pressInView(page, 'Now find the line');

  await expectInView(question(page));
  await pressInView(page, 'See the values');
  await expectInView(page.locator('.panel.code'));
  const lines = page.locator('.lines button');
  await lines.last().click();
  await expectInView(page.getByText('Look again'));
  await lines.nth(hunt.culprits[0] - 1).click();
  await expectInView(page.getByText(/^Yes: line/));
  await expectAccessible(page);
  await pressInView(page, 'Next: Mend it');
}

async function orderLines(page, truth) {
  const pool = page.getByRole('group', { name: 'Lines still to place' });
  const unused = await pool.locator('code').allTextContents();
  const body = truth.split('\n').map((line) => line.trim());
  for (const line of body.slice(0, -1).filter((each) => unused.includes(each)))
    await button(pool, line).first().click();
  await pressInView(page, 'Check');
  await expectInView(page.getByText('on every case'));
  await pressInView(page, 'Next: Write it');
}

async function write(page, truth, nearMiss) {
  await expectInView(question(page));
  await rewrite(page, () => truth.replace(...nearMiss));
  await pressInView(page, 'Run and check');
  await expect(page.getByText('The smallest case')).toBeVisible({ timeout: 20_000 });
  await expectInView(page.locator('.problem:has(dl)'));
  await pressInView(page, 'Open it in the inspector');
  await expectInView(page.locator('.panel.code'));

  await page.setViewportSize(WITH_KEYBOARD);
  await rewrite(page, () => truth);
  await page.keyboard.press('Space');
  await expectInView(editor(page).locator('.cm-line').last());
  await page.keyboard.press('Enter');
  await pressInView(page, 'Run and check');
  await expect(page.getByText('on every case')).toBeVisible({ timeout: 20_000 });
  await expectInView(page.getByText('on every case'));
  await page.setViewportSize(PHONE);
}

for (const { exercise } of source.readExercises()) {
  test(`the next thing is in view all through ${exercise.id}`, async ({ page }) => {
    const truth = source.codeOf(source.gameNamed(exercise.game)).listings[exercise.name].text;
    await visit(page, `en/exercises/${exercise.id}/`);
    await expectInView(page.getByRole('heading', { level: 1 }));
    await expectInView(question(page));
    if (exercise.hunt) await exposeAndPoint(page, exercise);
    else await orderLines(page, truth);
    await write(page, truth, ANSWERS[exercise.name][1]);
    await expectAccessible(page);
  });
}

test('the bar rises above a keyboard that covers the window without resizing it', async ({
  page,
}) => {
  await visit(page, 'en/exercises/neighbours/');
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 400 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  const { y, height } = await page.locator('.next-step').boundingBox();
  expect(y + height).toBeCloseTo(400, 0);
});
