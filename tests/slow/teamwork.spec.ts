import { readFileSync } from 'node:fs';
import {
  asksBeforeClosing,
  downloaded,
  fillStorage,
  handInFile,
  signIn,
} from '../e2e/classroom.ts';
import { button, expect, expectAccessible, press, reload, test, visit } from '../e2e/fixtures.ts';
import {
  change,
  editor,
  openTab,
  paste,
  problems,
  starter,
  startFrom,
  storedCode,
  table,
} from '../e2e/studio.ts';

const PROJECT = 'en/project/#id=p&title=Games&rubric=plays:25:It%20plays&v=1';
const dialog = (page) => page.getByRole('dialog');

async function anotherComputer(browser, baseURL) {
  return (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
}

async function openInStudio(page, file) {
  await visit(page, 'en/studio/');
  await page.locator('input[type=file]').setInputFiles(file);
}

async function merge(page, file) {
  await press(page, 'Merge');
  await dialog(page).locator('input[type=file]').setInputFiles(file);
}

async function bringWork(page, file) {
  await visit(page, 'en/homework/');
  await page.getByText('Bring work from another device').click();
  await page.getByLabel('Drop files here').setInputFiles(file);
}

test('a project that is tidied at home comes back shorter, with its report, and is handed in', async ({
  page,
  browser,
  baseURL,
}) => {
  await visit(page, 'en/homework/');
  await signIn(page, '7', 'A');
  await startFrom(page, /^Sticks/);
  await paste(page, `${starter('sticks')}\nfunction unused() {}\n`);
  await visit(page, 'en/homework/');
  const taken = await downloaded(page, 'Download my file');

  const home = await anotherComputer(browser, baseURL);
  await bringWork(home, taken);
  await expect(home.getByText('is merged into this browser')).toBeVisible();
  await visit(home, 'en/studio/');
  await home.getByRole('link', { name: 'Sticks' }).click();
  await expect(table(home)).toBeVisible();
  await change(home, '\nfunction unused() {}\n', '');
  await press(home, 'Picture');
  await openTab(home, 'Report');
  await home.getByLabel("The team's names").fill('A and B');
  await visit(home, 'en/homework/');
  const brought = await downloaded(home, 'Download my file');
  await home.context().close();

  await bringWork(page, [brought, taken]);
  await expect(page.getByText('is merged into this browser')).toHaveCount(2);
  await visit(page, PROJECT);
  const handedIn = await downloaded(page, "Save the team's file");
  expect(JSON.parse(handedIn.buffer).game).toMatchObject({
    code: starter('sticks'),
    team: 'A and B',
    moments: [{ caption: expect.any(String) }],
  });

  await bringWork(page, handedIn);
  await page.getByRole('link', { name: 'Open it in the studio' }).click();
  await press(page, 'Open as a separate project');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Sticks/);
  await openInStudio(page, brought);
  await expect(button(dialog(page), /^Merge into “Sticks”/)).toBeVisible();
  await expectAccessible(page);
});

test('three teammates bring their changes together, and choose where two changed one line', async ({
  page,
  browser,
  baseURL,
}) => {
  await startFrom(page, /^Sticks/);
  await change(page, 'sticks: 13', 'sticks: 21');
  const sent = await downloaded(page, 'Download');
  const files = [];
  for (const edits of [
    [['Take 1', 'One']],
    [
      ['Sticks left', 'Twigs'],
      ['sticks: 21', 'sticks: 7'],
    ],
  ]) {
    const mate = await anotherComputer(browser, baseURL);
    await openInStudio(mate, sent);
    await expect(table(mate)).toContainText('Sticks left 21');
    for (const [from, to] of edits) await change(mate, from, to);
    files.push(await downloaded(mate, 'Download'));
    await mate.context().close();
  }
  await change(page, 'sticks: 21', 'sticks: 9');

  await merge(page, files[0]);
  await expect(dialog(page)).toContainText('are now together');
  await dialog(page).locator('input[type=file]').setInputFiles(files[1]);
  await expect(dialog(page)).toContainText('in 1 place');
  await expect(button(page, 'Finish the merge')).toBeDisabled();
  await expectAccessible(page);
  const project = page.url();
  await visit(page, PROJECT);
  await signIn(page, '7', 'A');
  await expect(button(page, "Save the team's file")).toBeDisabled();

  await visit(page, project);
  await expect(dialog(page).getByRole('group')).toContainText(/sticks: 9.*sticks: 7/s);
  await dialog(page).getByLabel("The other copy's").check();
  await press(page, 'Finish the merge', 'Done');
  await expect(table(page)).toContainText('Twigs 7');
  await expect(button(table(page), 'One')).toBeVisible();
  await merge(page, files[1]);
  await expect(dialog(page)).toContainText('has nothing new');
  await press(page, 'Done', 'Undo');
  await expect(table(page)).toContainText('Sticks left 9');
  await merge(page, files[1]);
  await press(
    page,
    'Compare them anyway',
    "The other copy's everywhere",
    'Finish the merge',
    'Done',
  );
  await expect(table(page)).toContainText('Twigs 7');

  const bare = starter('sticks').replace('13', '5');
  await openInStudio(page, { ...sent, buffer: Buffer.from(bare) });
  await press(page, 'Merge into “Sticks”');
  await expect(dialog(page)).toContainText('There is no telling');
  await press(page, "The other copy's everywhere", 'Finish the merge');
  await expect.poll(() => storedCode(page)).toBe(bare);
});

test('Versions offers the last text that ran, and marks those that do not', async ({ page }) => {
  await startFrom(page, /^Sticks/);
  await change(page, 'sticks: 13', 'sticks: 21');
  await expect(table(page)).toContainText('Sticks left 21');
  await change(page, 'sticks: 21', 'sticks: ');
  await expect(problems(page)).toContainText('Line');
  await press(page, 'Versions', 'Keep this version now');
  await expect(dialog(page).locator('summary')).toHaveText([
    /^The last text that ran\s+lines/,
    /Does not run/,
    /^(?!.*Does not run)/s,
  ]);
  await press(page, 'Go back to this');
  expect(await storedCode(page)).toContain('sticks: 21');
});

test('a keystroke just before a reload is kept, even if the database has no time to take it', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => new Promise(() => {})));
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('// last words');
  await reload(page);
  await expect(table(page)).toBeVisible();
  expect(await storedCode(page)).toBe(`${starter('sticks')}// last words`);
});

test('with storage full, the studio says so after a reload too, and asks before closing', async ({
  page,
}) => {
  await startFrom(page, /^Sticks/);
  expect(await asksBeforeClosing(page)).toBe(false);
  await fillStorage(page);
  await reload(page);
  await expect(table(page)).toBeVisible();
  await change(page, 'sticks: 13', 'sticks: 21');
  await press(page, 'Versions', 'Keep this version now');
  await expect(dialog(page).getByRole('alert')).toContainText('This version was not kept');
  await reload(page);
  await expect(table(page)).toContainText('Sticks left 21');
  await expect(page.getByText('This browser cannot store your project')).toBeVisible();
  expect(await asksBeforeClosing(page)).toBe(true);
  await page.getByRole('link', { name: 'My projects' }).click();
  await expect(page.getByText('This browser cannot store your project')).toBeVisible();
  await expect(page.getByText('Projects are saved as you type')).toBeHidden();
});

test('a computer that the last release filled has room again, and loses nothing', async ({
  page,
}) => {
  await visit(page, 'en/glossary/');
  const count = await page.evaluate(
    (items) => {
      const store = (key, item) =>
        localStorage.setItem(`faceup:/my-class/:${key}`, JSON.stringify(item));
      for (const [key, item] of Object.entries(items)) store(key, item);
      const [key, project] = Object.entries(items).find(([each]) => each.includes(':studio:'));
      for (let copies = 0; ; copies++) {
        try {
          store(`versions:p${copies}`, { v: 1, list: [{ code: 'x'.repeat(50_000), time: 1 }] });
          store(key.replace('k3x9mq2a', `p${copies}`), project);
        } catch {
          return Object.keys(localStorage).filter((each) => each.includes(':studio:')).length;
        }
      }
    },
    JSON.parse(readFileSync('tests/formats/storage-v1-projects.json', 'utf8')),
  );
  await visit(page, 'en/learn/');
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(localStorage).length))
    .toBeLessThan(2000);
  await visit(page, 'en/studio/');
  await expect(page.getByRole('main').getByRole('link', { name: /^Sticks/ })).toHaveCount(count);
  await visit(page, 'en/studio/#project=k3x9mq2a&view=report');
  await expect(page.getByLabel("The team's names")).toHaveValue('A, B');
  await visit(page, 'en/teach/mark-project/');
  await page.getByRole('link', { name: /^Make a game/ }).click();
  await expect(page.getByRole('table', { name: 'Teams' })).toContainText('24.5 / 30');
});

test('a former student is removed, with their projects and every trace of their name', async ({
  page,
}) => {
  await visit(page, 'en/homework/');
  await signIn(page, '7', 'Zelda');
  await startFrom(page, /^Sticks/);
  await change(page, 'sticks: 13', 'sticks: 21');
  await visit(page, 'en/homework/');
  await press(page, 'Switch student');
  await page.getByText('Remove a former student').click();
  await expectAccessible(page);
  const file = await downloaded(page, 'Download their file');
  await press(page, 'Remove', 'Really delete all their work?');
  await expect(page.getByText('Zelda')).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/zelda/i);
  await signIn(page, '7', 'Zelda');
  await visit(page, 'en/studio/');
  await expect(button(page, /^Sticks/)).toBeVisible();
  await expect(page.getByRole('listitem').getByRole('link')).toHaveCount(0);
  await openInStudio(page, file);
  await expect(table(page)).toContainText('Sticks left 21');
});

test('a classmate’s file signs nobody in, and loads nothing, until the student says whose it is', async ({
  page,
}) => {
  await visit(page, 'en/homework/');
  await signIn(page, '2', 'Bo');
  await startFrom(page, /^Sticks/);
  await bringWork(page, handInFile({ student: { class: '3B', seat: '1', name: 'Ann' } }));
  await expect(page.getByText('Nothing is loaded yet')).toBeVisible();
  await expect(page.getByText('would be empty')).toBeHidden();
  expect(JSON.parse((await downloaded(page, 'Download my file')).buffer)).toMatchObject({
    student: { name: 'Bo' },
    work: {},
  });
  await press(page, 'Switch to Ann');
  await expect(page.getByRole('link', { name: /Work is saved for: Ann/ })).toBeVisible();
});
