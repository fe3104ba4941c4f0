import {
  button,
  expect,
  openGame,
  press,
  pressByKeyboard,
  region,
  test,
  visit,
} from './fixtures.ts';

const CASINO = 'game=blackjack&table=casino';
const banqi = (board, moves) => `game=banqi&board=${board}&turn=red&moves=${moves}`;

const DECIDED = {
  'a bust': [`${CASINO}&cards=10,9,6,8,K&moves=deal,hit`, '26 > 21 → true'],
  'a hit': [`${CASINO}&cards=10,9,2,8,3&moves=deal,hit`, "return 'open'"],
  'a natural': [`${CASINO}&cards=A,9,K,8&moves=deal`, "return 'natural'"],
  'a push': [`${CASINO}&cards=10,10,8,8&moves=deal,stand`, "return 'push'"],
  'a win': [`${CASINO}&cards=10,10,9,8&moves=deal,stand`, "return 'win'"],
  'a double': [`${CASINO}&cards=6,10,5,9,2&moves=deal,double`, "return 'lose'"],
  'a split': [`${CASINO}&cards=8,10,8,7,3,2&moves=deal,split`, 'hands.push'],
  'a bet': [`${CASINO}&moves=bet20`, "return 'ok'"],
  "the duel's comparison": ['game=duel&cards=K,2&moves=draw,compare', "return 'win'"],
  'the first flip': ['game=banqi&seed=1&moves=a1', 'firstColour: colour'],
  'a later flip': ['game=banqi&seed=1&moves=a1,b2', '=== FACE_DOWN'],
  'a step': [banqi('R---/----/----/----/----/----/----/---p', 'a8-b8'), "return 'step'"],
  'a capture': [banqi('Rp--/----/----/----/----/----/----/---p', 'a8-b8'), "return 'capture'"],
  'a jump': [banqi('----/-g--/----/-k--/----/-P--/----/pC--', 'b1-b5'), "return 'jump'"],
  'the last capture': [banqi('Rp--/----/----/----/----/----/----/----', 'a8-b8'), 'return !red'],
};

for (const [move, [record, line]] of Object.entries(DECIDED)) {
  test(`after ${move}, the line that settled it is in view`, async ({ page }) => {
    await openGame(page, record);
    await expect(page.locator('.ran', { hasText: new RegExp(line) }).last()).toBeInViewport({
      ratio: 0.99,
    });
  });
}

test('the rest of a move is one press away', async ({ page }) => {
  await openGame(page, DECIDED['a bust'][0]);
  await page
    .getByRole('group', { name: 'The steps of this move' })
    .getByRole('button')
    .first()
    .click();
  await expect(page.locator('.ran')).toContainText('drawForHand');
});

test('a loop is a table with a column for each pass, which the keyboard can choose', async ({
  page,
}) => {
  await openGame(page, `${CASINO}&cards=A,10,5,2,A&moves=deal,hit`);
  await press(region(page, 'Code path'), 'handTotal');
  const totals = page.locator('.line', { hasText: 'total +=' });
  await expect(totals.locator('.cell')).toHaveText(['11', '16', '27']);
  const second = button(page, /^Pass 2/).first();
  await pressByKeyboard(page, second);
  await expect(totals.locator('.chosen')).toHaveText('16');
  await expect(second).toBeFocused();
});

test('a value opens when it is pressed, and a name in it stays text', async ({ page }) => {
  await openGame(page, `${CASINO}&names=%3Ci%3E%22A&cards=8,10,8,7&moves=deal,split`);
  await page.getByTitle('Open table').click();
  await expect(page.getByRole('dialog')).toContainText(`'<i>"A'`);
  await expect(page.locator('.listing i, dialog i')).toHaveCount(0);
});

test('a listing with types explains them', async ({ page }) => {
  await visit(page, 'en/play/#game=blackjack&table=party&seats=1&cards=5,10,4,7&moves=deal');
  await page.getByRole('button', { name: 'with types' }).click();
  await expect(page.locator('.gloss')).toContainText('is called TypeScript');
  await page.locator('.trail').getByRole('button', { name: 'machine.ts' }).click();
  await expect(page.getByRole('button', { name: 'with types' })).toBeHidden();
});

test('a state and an arrow each show their lines in machine.ts', async ({ page }) => {
  await openGame(page, `${CASINO}&cards=10,9,2,8&moves=deal`);
  await page.locator('[data-state=playing]').click();
  await expect(page.locator('.listing .line').first()).toContainText('playing: {');
  await page.locator('[data-arrow="playing.stand"]').click();
  await expect(page.locator('.ran').first()).toContainText('stand');
  await expect(page).toHaveURL(/moves=deal$/);
});

test('a panel that was behind another tab has caught up when it is shown', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openGame(page, `${CASINO}&cards=10,10,8,8&moves=deal`);
  await page.getByRole('tab', { name: 'Transitions' }).click();
  await press(region(page, 'Table'), 'Stand');
  await page.getByRole('tab', { name: 'Code path' }).click();
  await expect(page.locator('.ran', { hasText: "return 'push'" })).toBeInViewport();
});

test('a rule of 16 lines shows whole on a laptop', async ({ page }) => {
  await visit(page, `en/learn/blackjack/dealer/`);
  await press(page, '2', 'Continue');
  const lines = page.locator('.listing .line');
  await expect(lines).toHaveCount(16);
  for (const line of [lines.first(), lines.last()])
    await expect(line).toBeInViewport({ ratio: 0.99 });
});
