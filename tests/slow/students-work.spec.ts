import { gunzipSync } from 'node:zlib';
import { downloaded, fillDetails, handInFile, signIn } from '../e2e/classroom.ts';
import { editor, rewrite } from '../e2e/editor.ts';
import { expect, expectAccessible, press, reload, test, visit } from '../e2e/fixtures.ts';

const LESSON = 'duel/draw-compare-clear';
const HOMEWORK = `en/homework/#items=${LESSON}&why=Why%3F&v=1`;
const why = (page) => page.locator('main textarea').first();
const handedIn = async (page) => JSON.parse((await downloaded(page, 'Download my file')).buffer);
const doTask = (page) => press(page, 'No', 'Task', 'Draw', 'Clear', 'Draw', 'Compare', 'Clear');

async function load(page, file) {
  if (!(await page.getByText('Drop files here').isVisible()))
    await page.getByText('Bring work from another device').click();
  await page.getByLabel('Drop files here').setInputFiles(file);
  await expect(page.getByText('is merged into this browser')).toBeVisible();
}

test('tabs left open over a switch of student say whose they are, and save for them', async ({
  page,
  context,
}) => {
  await visit(page, HOMEWORK);
  await signIn(page, '1', 'Ann');
  const [lesson, second] = [await context.newPage(), await context.newPage()];
  await visit(lesson, `en/learn/${LESSON}/`);
  await expect(lesson.getByRole('link', { name: /Work is saved for: Ann/ })).toBeVisible();
  await visit(second, HOMEWORK);
  await press(second, 'Switch student');
  await signIn(second, '2', 'Bo');
  await expect(lesson.getByText('This page still saves for')).toContainText('Ann');
  await expectAccessible(lesson);
  await doTask(lesson);
  await why(page).fill('Ann’s words');
  expect((await handedIn(second)).work).toEqual({});

  await press(second, 'Correct my details');
  await signIn(second, '1', 'ann');
  await expect(second.getByText('so nothing was changed')).toBeVisible();
  await press(second, 'Cancel', 'Switch student', '3B · 1 · Ann');
  await expect(second.getByText('All done')).toBeVisible();

  await press(second, 'Correct my details');
  await signIn(second, '2', 'Bo');
  await press(second, 'No: start as someone else');
  expect(await handedIn(second)).toMatchObject({ student: { name: 'Bo' } });
  await expect(why(second)).toHaveValue('');
  await expect(why(page)).toHaveValue('Ann’s words');
});

test('a lesson that was opened before signing in, or before a correction, follows its student', async ({
  page,
  context,
}) => {
  const lesson = await context.newPage();
  await visit(lesson, `en/learn/${LESSON}/`);
  await visit(page, HOMEWORK);
  await signIn(page, '11', 'Ann');
  await press(page, 'Correct my details');
  await signIn(page, '1', 'Ann');
  await doTask(lesson);
  await expect(page.getByText('✓ Done')).toBeVisible();
  await expect(lesson.getByText('This page still saves for')).toBeHidden();
});

test('a loaded file opens its homework, takes no stranger’s work, and loses no answer', async ({
  page,
}) => {
  await visit(page, `en/learn/${LESSON}/`);
  await press(page, 'No');
  await visit(page, HOMEWORK);
  await page.getByLabel('without a name is mine').uncheck();
  const homework = 'items=blackjack/dealer&why=How%3F&v=1';
  const saying = (answer, time) => handInFile({ homework, work: { 'why:How?': { answer, time } } });
  await load(page, saying('A full answer.', 9e12));
  await expect(page).toHaveURL(/items=blackjack\/dealer/);
  expect(Object.keys((await handedIn(page)).work)).toEqual(['why:How?']);
  await why(page).fill('A fuller answer.');
  await load(page, saying('', 9.1e12));
  await load(page, saying('Other', 9.2e12));
  await reload(page);
  await expect(why(page)).toHaveValue('A fuller answer.');
  await expect(page.getByText('Other', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await visit(page, 'en/homework/#items=blackjack/dealer&why=How%20so%3F%20&v=1');
  await press(page, 'Use this answer');
  await reload(page);
  await expect(why(page)).toHaveValue('A fuller answer.');
  await press(page, 'Show my code');
  const code = await page.getByLabel('Paste all of it').inputValue();
  const { work } = JSON.parse(gunzipSync(Buffer.from(code.split('.')[1], 'base64url')));
  expect(Object.keys(work)).toEqual(['why:How so?']);
});

test('unfinished code travels in the file, and a passing answer can be opened again', async ({
  page,
}) => {
  const passing = 'function handTotal() { return "passed once"; }';
  await visit(page, HOMEWORK);
  await load(
    page,
    handInFile({ work: { 'exercise:hand-total': { answer: passing, passed: true } } }),
  );
  await visit(page, 'en/exercises/hand-total/');
  await rewrite(page, () => '// half an idea');
  await visit(page, HOMEWORK);
  const file = await downloaded(page, 'Download my file');
  await page.evaluate(() => localStorage.clear());
  await visit(page, HOMEWORK);
  await load(page, file);
  await visit(page, 'en/exercises/hand-total/');
  await expect(editor(page)).toHaveText('// half an idea');
  await press(page, 'Open my passing answer');
  await expect(editor(page)).toHaveText(passing);
  await reload(page);
  await press(page, 'Open my other version 1');
  await expect(editor(page)).toHaveText('// half an idea');
});

test('with storage full, the tab holds the work until it is handed in', async ({ page }) => {
  await visit(page, 'en/glossary/');
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(String(count++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.goto(HOMEWORK);
  await signIn(page, '1', 'Ann');
  await expect(page.getByText('storage is full')).toBeVisible();
  await page.getByRole('link', { name: 'Draw, compare, clear' }).click();
  await expect(page.locator('.lesson')).toBeVisible();
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await doTask(page);
  await page.getByTitle('Homework and saved work').click();
  expect((await handedIn(page)).work[LESSON].passed).toBe(true);
});

test('with storage blocked, the homework page holds the work of the lessons that it opens', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: () => JSON.parse('denied') });
  });
  await visit(page, HOMEWORK);
  await fillDetails(page, '1', 'Ann');
  await press(page, "That's me");
  await expect(page.getByText('this page holds your work')).toBeVisible();
  await expect(page.getByText('would be empty')).toBeVisible();
  const [lesson] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Draw, compare, clear' }).click(),
  ]);
  await expect(lesson.getByRole('link', { name: /Work is saved for: Ann/ })).toBeVisible();
  await expect(lesson.locator('astro-island[ssr]')).toHaveCount(0);
  await doTask(lesson);
  await lesson.close();
  expect((await handedIn(page)).work[LESSON].passed).toBe(true);
});

test('two homeworks that ask the same question each keep their own answer', async ({ page }) => {
  const weeks = [HOMEWORK, 'en/homework/#items=banqi/cannon&why=Why%3F&v=1'];
  for (const link of weeks) {
    await visit(page, link);
    await expect(why(page)).toHaveValue('');
    await why(page).fill(link);
  }
  for (const link of weeks) {
    await visit(page, link);
    await expect(why(page)).toHaveValue(link);
  }
});

test('lines that were put in another order on another device are offered', async ({ page }) => {
  const placed = page.locator('.lines .line');
  await visit(page, 'en/exercises/who-wins/');
  const [first, second] = await page.locator('.pool .line').allTextContents();
  await page.locator('.pool .line').first().click();
  await visit(page, HOMEWORK);
  await fillDetails(page, '1', 'Ann');
  await press(page, "That's me");
  await expect(page.getByText('would be empty')).toBeHidden();
  const student = { class: '3B', seat: '1', name: 'Ann' };
  const drafts = { 'place:exercise:who-wins': { order: [second] } };
  await load(page, handInFile({ student, work: {}, drafts }));
  await visit(page, 'en/exercises/who-wins/');
  for (const line of [first, second, first]) {
    await expect(placed).toHaveText([line]);
    await press(page, 'Open my other attempt 1');
  }
});
