import { editor, rewrite } from '../e2e/editor.ts';
import {
  expect,
  expectAccessible,
  openGame,
  press,
  region,
  sentence,
  test,
  visit,
} from '../e2e/fixtures.ts';
import { source } from '../e2e/source.ts';

const withChanges = (text, changes) => source.writeRecord({ ...source.play(text).record, changes });

const BACKWARDS = withChanges('game=duel&cards=K,2&moves=draw,compare', {
  whoWins: "const whoWins = (mine, theirs) => (mine < theirs ? 'win' : 'lose')",
});

test('a rule is edited in the code path, survives every mistake, and is reset', async ({
  page,
}) => {
  const record = 'game=blackjack&table=mercy&cards=9,10,7,2&seed=0&moves=deal,stand';
  await openGame(page, record);
  await expect(sentence(page)).toContainText('9 against 17');
  await press(page, 'Step back', 'Step back', 'Edit');
  for (const [body, said] of [
    ['while (true) {}', 'Line 2: The code passed the limit of 5,000,000 steps'],
    ['return dealerMustDraw(cards, options)', 'Calls inside calls passed the limit'],
    ['return new Array(2e6).fill(0)', 'MB of memory'],
    ['return "yes"', 'must return true or false'],
  ]) {
    await rewrite(page, () => `function dealerMustDraw(cards, options) {\n${body}\n}`);
    await press(page, 'Run my version');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(said);
  }
  await rewrite(page, () => 'const dealerMustDraw = () => true');
  await press(page, 'Run my version');
  await expect(region(page, 'Table')).toContainText('round and round');
  await press(page, 'Reset', 'Edit');
  await rewrite(page, () => 'function dealerMustDraw(cards) {\n  return cards.length < 3\n}');
  await press(page, 'Run my version');
  await expect(page.locator('.ran').last()).toContainText('1 < 3 → true');
  await press(page, '2 Stand');
  await expect(sentence(page)).toContainText('9 against 19');
  await press(page, 'Reset');
  await expect(page).toHaveURL((url) => url.hash === `#${record}`);
  await expect(sentence(page)).toContainText('9 against 17');
});

test('a change is in the link: it survives a reload and another language, and Back undoes it', async ({
  page,
}) => {
  await openGame(page, 'game=duel&cards=K,2&seed=1&moves=draw,compare');
  await press(page, 'Edit');
  await rewrite(page, (code) => code.replace('player > computer', 'player < computer'));
  await press(page, 'Run my version');
  await expect(sentence(page)).toContainText('You lose. You have 13');
  await page.reload();
  await expect(sentence(page)).toContainText('You lose. You have 13');
  await page.getByRole('link', { name: '繁體中文' }).click();
  await expect(sentence(page)).toContainText('你輸了');
  await page.goBack();
  await expect(sentence(page)).toContainText('You lose');
  await page.goBack();
  await expect(sentence(page)).toContainText('You win: 13 beats 2');
});

test('a changed link says so, shows its code, and runs it in a worker', async ({ page }) => {
  await openGame(page, BACKWARDS);
  await expect(sentence(page)).toContainText('You lose');
  await expect(region(page, 'Table')).toContainText('Changed whoWins');
  await expect(region(page, 'Table')).toContainText('Duel, with changed rules');
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/sandbox/)]);
  await expectAccessible(page);
  await press(page, 'Edit');
  await expect(editor(page)).toContainText('mine < theirs');
});

test('a link whose code never answers freezes nothing, and can be left', async ({ page }) => {
  // Comparing two long texts counts as one step, so only the watchdog can stop this. There are many
  // to a pass, so that even a fast machine stays silent for long enough.
  const whoWins = `function whoWins() {
    const [one, other] = ['a'.repeat(2e6), 'a'.repeat(2e6)];
    while ([${'one === other, '.repeat(20)}]) {}
  }`;
  await openGame(page, withChanges('game=duel&moves=draw,compare', { whoWins }));
  await expect(region(page, 'Table')).toContainText('Loading the changed rules');
  await press(page, 'Hide panels', 'Show panels');
  await expect(region(page, 'Table')).toContainText('not judged', { timeout: 60_000 });
  await press(page, 'Draw');
  await expect(sentence(page)).toContainText('You drew');
  await expect(page).not.toHaveURL(/changes/);
});

test('a task is not checked on a changed table', async ({ page }) => {
  await visit(page, 'en/learn/duel/who-wins/');
  await region(page, 'Predict').locator('[aria-pressed]').first().click();
  await page.evaluate((hash) => (location.hash = hash), BACKWARDS);
  await expect(region(page, 'Table')).toContainText('Changed whoWins');
  await press(page, 'Task');
  const task = region(page, /Your task/);
  await expect(task).toContainText('this table plays by changed ones');
  await press(task, 'Play it by the usual rules', 'How am I doing?');
  await expect(task).toContainText('Not yet');
});

test('a changed rule that sends one of our own loops round for ever only refuses that move', async ({
  page,
}) => {
  await openGame(
    page,
    'game=banqi&board=----/-k--/----/-P--/----/-C--/n---/--p-&turn=red&moves=b3-b7&at=1.1',
  );
  await press(page, 'inLine', 'Edit');
  await rewrite(page, () => 'function inLine() { return true }');
  await press(page, 'Run my version');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Step forward', 'Step forward', '1 b3-b7');
  await page.locator('[data-square=a2]').click();
  await page.locator('[data-square=a3]').click();
  await expect(sentence(page)).toContainText('Red to move');
  await page.locator('[data-square=b7]').click();
  await page.locator('[data-square=c1]').click();
  await expect(sentence(page)).toContainText('round and round');
  await expect(region(page, 'Table')).toContainText('Changed inLine');
});

test('Reset while a link loads plays its moves by the usual rules, and the address follows', async ({
  page,
}) => {
  await page.context().route('**/*.wasm', () => {});
  await openGame(page, BACKWARDS);
  await expect.poll(() => page.workers().length).toBe(1);
  await press(page, 'Reset');
  await expect(sentence(page)).toContainText('You win: 13 beats 2');
  await press(region(page, 'Table'), 'Clear');
  await expect(page).toHaveURL(/seed=0&moves=draw,compare,next$/);
});

test('a rule that breaks a move can be edited from the banner, and Reset brings the move back', async ({
  page,
}) => {
  await openGame(
    page,
    withChanges('game=duel&cards=K,2&moves=draw,compare', {
      whoWins: "const whoWins = () => 'Win'",
    }),
  );
  await expect(region(page, 'Table')).toContainText('The game stops before move 2');
  await press(region(page, 'Table'), 'whoWins');
  await rewrite(page, (code) => `${code} // a draft`);
  await page.keyboard.press('Escape');
  await press(region(page, 'Table'), 'whoWins');
  await expect(editor(page)).toContainText('a draft');
  await page.keyboard.press('Escape');
  await press(page, 'Reset');
  await expect(sentence(page)).toContainText('You win: 13 beats 2');
});

test('an edit that does not load leaves the clock running, and no notice', async ({ page }) => {
  await openGame(page, 'game=banqi&clock=1&seed=3&moves=b3,c1');
  await press(page, 'Edit');
  await rewrite(page, () => 'function oops( {');
  await press(page, 'Run my version');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Line 1');
  await page.keyboard.press('Escape');
  const stopped = page.url();
  await expect(page).not.toHaveURL(stopped);
  await expect(region(page, 'Table')).not.toContainText('not in force');
});

test('a computer whose moves all break on a changed rule stops, and does not resign', async ({
  page,
}) => {
  const mayFlip =
    "function mayFlip(board, square) { return square === 'b3' ? board[21] === 'X' : nowhere }";
  await openGame(page, withChanges('game=banqi&computer=2&seed=3&moves=b3', { mayFlip }));
  await expect(sentence(page)).toContainText(/is blocked.*nowhere/, { timeout: 20_000 });
});
