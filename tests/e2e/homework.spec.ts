import { readFileSync } from 'node:fs';
import { downloaded, handInFile, scores, signIn } from './classroom.ts';
import { button, expect, expectAccessible, press, sentence, test, visit } from './fixtures.ts';

async function openLesson(page) {
  await page.getByRole('link', { name: 'Draw, compare, clear' }).click();
  await expect(page.locator('.lesson')).toBeVisible();
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
}

test('the whole road: set homework, do it, hand in, mark, export', async ({ page, context }) => {
  await visit(page, 'en/teach/set/');
  await page.getByLabel('Draw, compare, clear').check();
  await page.getByLabel('The ace', { exact: true }).check();
  await page.getByLabel('Due date').fill('2099-01-31');
  await page.getByLabel('question').fill('Why <b>so</b>?');
  await expectAccessible(page);
  const link = await page.getByLabel('Link for students').inputValue();
  const marking = await page.getByRole('link', { name: 'Mark this homework' }).getAttribute('href');

  await visit(page, link);
  await signIn(page, '１２', '學生甲');
  await openLesson(page);
  await press(page, 'No', 'Task', 'Draw', 'Clear', 'Draw', 'Compare', 'Clear');
  await page.getByTitle('Homework and saved work').click();
  await page.getByLabel('Why <b>so</b>?').fill('Because.');
  await expect(page.getByText('Left to do: 1')).toBeVisible();
  await expectAccessible(page);
  const file = await downloaded(page, 'Download my file');

  await press(page, 'Switch student');
  await signIn(page, '3', '=1+1');
  await expect(page.getByText('Left to do: 3')).toBeVisible();
  await openLesson(page);
  await page.locator('[aria-labelledby=predict] [aria-pressed]').first().click();
  await page.getByTitle('Homework and saved work').click();
  await press(page, 'Show my code');
  const code = await page.getByLabel('Paste all of it').inputValue();

  // Another device knows nothing until the file is loaded.
  await page.evaluate(() => localStorage.clear());
  await visit(page, 'en/homework/');
  await page.getByText('Bring work from another device').click();
  await page.getByLabel('Drop files here').setInputFiles(file);
  await expect(page.getByText('Left to do: 1')).toBeVisible();

  await visit(page, marking);
  await page
    .getByLabel('Drop files here')
    .setInputFiles([{ ...file, name: 'cut.json', buffer: file.buffer.subarray(0, 99) }, file]);
  await page.getByLabel('Or paste codes').fill(code);
  await press(page, 'Read the codes');
  await page
    .getByLabel('Paste class, seat')
    .fill('Our class\n3B\t3\t=1+1\n3B\t5\tStudent C\n\n3B\t12\t學生甲');
  await expect(scores(page)).toHaveText([
    /=1\+1\s*0 \/ 2/,
    /Student C.*Missing/s,
    /學生甲\s*1 \/ 2/,
  ]);
  await expect(page.getByRole('alert')).toContainText('cut.json: It is cut short');
  await expect(page.getByText('1 of 2 got it wrong')).toBeVisible();
  await expectAccessible(page);
  expect(
    String((await downloaded(page, 'Export CSV')).buffer)
      .split('\r\n')
      .slice(1),
  ).toEqual([
    `3B,3,"'=1+1",0,2,0,0,,`,
    '3B,5,Student C,,2,,,,Missing.',
    '3B,12,學生甲,1,2,1,0,Because.,',
    '',
  ]);
  await press(page, '學生甲');
  const [replay] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Replay the answer' }).click(),
  ]);
  await expect(button(replay, '5 Clear')).toBeVisible();
});

test('what version 1 stored still opens', async ({ page }) => {
  await visit(page, 'en/glossary/');
  await page.evaluate(
    (items) => {
      for (const [key, value] of Object.entries(items))
        localStorage.setItem(`faceup:/my-class/:${key}`, JSON.stringify(value));
    },
    JSON.parse(readFileSync('tests/formats/storage-v1.json', 'utf8')),
  );
  await visit(page, 'en/homework/');
  await expect(page.getByRole('listitem')).toHaveText([/Done/, /To do/]);
  await press(page, 'Switch student', '3B · 7 · A');
  await visit(page, 'en/play/');
  await expect(button(page, 'Show panels')).toBeVisible();
  await press(page, 'Saves', /^Resume/);
  await expect(sentence(page)).toContainText('K♠');
});

for (const junk of [7, { marked: [{}], faults: 'none', text: 1 }]) {
  test(`the marking page works when its tab holds ${JSON.stringify(junk)}`, async ({ page }) => {
    await visit(page, 'en/glossary/');
    await page.evaluate((text) => {
      for (const name of ['pile', 'choices', 'roster'])
        sessionStorage.setItem(`faceup:/my-class/:marking:1:${name}`, text);
    }, JSON.stringify(junk));
    await visit(page, 'en/teach/mark/');
    await page.getByLabel('Drop files here').setInputFiles(handInFile({}));
    await expect(scores(page)).toHaveCount(1);
    await page.reload();
    await expect(scores(page)).toHaveCount(1);
  });
}
