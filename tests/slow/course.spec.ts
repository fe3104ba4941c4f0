import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { signIn } from '../e2e/classroom.ts';
import { rewrite } from '../e2e/editor.ts';
import { expect, expectAccessible, LOCALES, press, test, visit } from '../e2e/fixtures.ts';
import { ANSWERS } from './answers.ts';

const storePass = (page, id) =>
  page.evaluate(
    (key) => localStorage.setItem(key, '{"v":1,"answer":"","passed":true,"time":1}'),
    `faceup:/my-class/:work::${id}`,
  );

const { lessons } = parse(readFileSync('content/site.yaml', 'utf8'));

test('the map shows progress, and leads to the next lesson', async ({ page }) => {
  await visit(page, `en/learn/${lessons[0]}/`);
  await press(page, 'No', 'Task', 'Start over', 'Draw', 'Clear', 'Draw', 'Compare', 'Clear');
  await expect(page.getByRole('link', { name: 'Next: No card after 21' })).toBeInViewport();
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await expect(page.locator('[data-status=done]')).toHaveText([/Draw, compare, clear/]);
  await page.getByRole('link', { name: 'Go to my next lesson' }).click();
  await expect(page).toHaveURL(new RegExp(lessons[1]));
});

for (const [locale, query, title] of [
  ['en', 'replacement', 'One deck, many, endless'],
  ['zh-tw', '累加', 'A 算幾點'],
  ['zh-cn', '庄家补牌', '庄家没得选'],
]) {
  test(`search finds "${query}"`, async ({ page }) => {
    await visit(page, `${locale}/learn/`);
    await page.getByRole('searchbox').fill(query);
    await page.locator('search').getByRole('link', { name: title }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  });
}

test('a term explains itself in place', async ({ page }) => {
  await visit(page, 'en/guide/typescript/');
  await press(page, 'guard');
  await expect(page.getByText('A test on an arrow')).toBeVisible();
});

test('the figures answer to the reader', async ({ page }) => {
  await visit(page, 'en/learn/blackjack/shuffling/');
  await press(page, 'A jack and a king', 'Continue', 'Shuffle ×6,000');
  const counts = (await page.locator('.figure li').allInnerTexts()).map((text) =>
    Number(text.slice(3).replace(/\D/g, '')),
  );
  const spread = (some) => Math.max(...some) - Math.min(...some);
  expect([spread(counts.slice(0, 6)) < 130, spread(counts.slice(6)) > 180]).toEqual([true, true]);

  await visit(page, 'en/learn/blackjack/five-tables/');
  await press(page, 'A push', 'Continue', /^Plain rules/, /^Dealer wins ties/);
  await expect(page.locator('.sentence')).toContainText('the dealer wins ties');

  await visit(page, 'en/learn/banqi/ranks/');
  await press(page, '2', 'Continue', 'The red general cannot take the black soldier');
  await expect(page.locator('.sentence')).toContainText('A general cannot take a soldier');
});

test('every rule sheet prints on one page', async ({ page }) => {
  for (const [index, table] of [
    'careful',
    'party',
    'pocket',
    'mercy',
    'casino',
    'banqi',
    'duel',
  ].entries()) {
    await visit(page, `${LOCALES[index % 3]}/rules/${table}/`);
    const pdf = await page.pdf({ format: 'A4', margin: { top: '1.5cm', bottom: '1.5cm' } });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

[
  '',
  'learn/',
  'glossary/',
  'guide/typescript/',
  'guide/add-a-game/',
  'rules/banqi/',
  '../404.html',
].forEach((path, index) => {
  test(`/${path} is accessible, and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await visit(page, `${LOCALES[index % 3]}/${path}`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('the home page offers a returning student the place where they stopped', async ({ page }) => {
  await visit(page, 'en/');
  await expect(page.locator('main')).not.toContainText(/chips|bet\b/i);
  await page.getByRole('link', { name: 'Start the first lesson' }).click();
  await expect(page).toHaveURL(/duel\/draw-compare-clear/);
  await visit(page, 'en/learn/banqi/cannon/');
  await page.locator('[aria-labelledby=predict] button').first().click();
  await visit(page, 'en/');
  await expect(page.locator('.returning').getByRole('link')).toHaveText('Banqi · The cannon');

  await visit(page, 'en/studio/');
  await press(page, /^Sticks/);
  await expect(page).toHaveURL(/project=/);
  await visit(page, 'en/');
  await page.getByRole('link', { name: 'Sticks', exact: true }).click();
  await expect(page).toHaveURL(/studio\/#project=/);
});

test('homework is offered until its day has passed, and a passed item leads back to it', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date('2030-03-04T12:00'));
  const offer = page.getByRole('link', { name: 'My homework' });
  await visit(page, 'en/homework/#items=exercise:who-wins,banqi/cannon&due=2030-03-04&v=1');
  await storePass(page, 'exercise:who-wins/order');
  await visit(page, 'en/');
  await expect(offer).toHaveText('My homework, due Mar 4, 2030');
  await offer.click();
  await expect(page.getByRole('listitem')).toHaveText([/Who wins the duel\s+Begun/, /To do/]);

  await page.getByRole('link', { name: 'Who wins the duel' }).click();
  await rewrite(page, () => ANSWERS.whoWins[0]);
  await press(page, 'Run and check');
  await page.getByRole('link', { name: 'Back to my homework' }).click();
  await expect(page.getByText('Left to do: 1')).toBeVisible();

  await storePass(page, 'banqi/cannon');
  await visit(page, 'en/');
  await expect(offer).toBeVisible();
  await page.clock.setFixedTime(new Date('2030-03-05T00:01'));
  await page.reload();
  await expect(page.locator('.returning').getByRole('link')).toHaveCount(1);
  await expect(offer).toBeHidden();
});

test('homework with no due date is offered until it is done', async ({ page }) => {
  await visit(page, 'en/homework/#items=banqi/cannon&v=1');
  await visit(page, 'en/');
  const offers = page.locator('.returning').getByRole('link');
  await expect(offers).toHaveText(['My homework']);
  await storePass(page, 'banqi/cannon');
  await page.reload();
  await expect(offers).toHaveText([/^Banqi · /]);
});

test("a hunt's model answer has its mistake, and the true rule in both languages", async ({
  page,
}) => {
  await visit(page, 'en/teach/answers/#exercise:dealer-stops-early');
  const answer = page.locator('[data-answer]:visible');
  await expect(answer.locator('pre')).toContainText([
    'if (total < 16) {',
    'total < options.dealerStands',
    'def dealer_must_draw',
  ]);
});

test('a signed-in student is shown only the answers to finished work', async ({ page }) => {
  const answers = 'en/teach/answers/#banqi/cannon,make:arrow';
  const titles = page.getByRole('heading', { level: 2 });
  await visit(page, 'en/homework/');
  await signIn(page, '7', 'Student A');
  await visit(page, 'en/learn/banqi/cannon/');
  await page.locator('[aria-labelledby=predict] button').first().click();
  await visit(page, answers);
  await expect(page.getByText('A student is signed in')).toBeVisible();
  await expect(titles).toHaveCount(0);

  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => /:work:.*banqi\/cannon$/.test(each));
    localStorage.setItem(key, '{"v":1,"answer":"","passed":true}');
  });
  await page.reload();
  await expect(titles).toHaveText(['The cannon']);

  await page.locator('header .owner').click();
  await press(page, 'Switch student');
  await page.goBack();
  await expect(titles).toHaveCount(2);
  await expect(page.getByText('A student is signed in')).toBeHidden();
});

test("a plan's period leads to its model answers, and to no others", async ({ page }) => {
  await visit(page, 'en/teach/#plan');
  await page.getByRole('link', { name: 'Three lesson plans', exact: true }).click();
  await page
    .getByRole('link', { name: /model answers/ })
    .last()
    .click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Capture by rank',
    'Soldier and general',
    'The cannon',
  ]);
  await expect(page.locator('[data-answer="banqi/cannon"]')).toContainText(
    'Answer: The general on b5',
  );
});

test('a link that is taken while stepping by line opens at that line', async ({ page }) => {
  await visit(page, 'en/play/#game=banqi&seed=1&moves=a1&at=0');
  await page.locator('.timeline select').selectOption('line');
  await press(page, 'Step forward', 'Step forward', 'Step forward');
  await expect(page).toHaveURL(/at=1\.1\.3/);
  const line = await page.locator('.listing .current').textContent();
  await page.evaluate(() => localStorage.clear());
  await visit(page, page.url());
  await expect(page.locator('.listing .current')).toHaveText(line);
});

test('a held key makes no queue of steps', async ({ page }) => {
  await visit(page, 'en/play/#game=banqi&seed=1&moves=a1,b2,c3,d4,a5,b6&at=0');
  await page.locator('.timeline select').selectOption('move');
  await page.evaluate(() => {
    for (let count = 0; count < 5; count++)
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'ArrowRight', repeat: count > 0, bubbles: true }),
      );
  });
  await expect(page).toHaveURL(/at=1$/);
});
