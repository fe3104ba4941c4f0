import { cpSync, globSync, readFileSync } from 'node:fs';
import { expect, press, sentence, test, visit } from '../e2e/fixtures.ts';
import { fork } from './fork.ts';

test.use({ serviceWorkers: 'allow' });

const stored = (page) =>
  page.waitForFunction(
    () =>
      navigator.serviceWorker.controller?.scriptURL ===
      new URL(document.querySelector('[rel=manifest]').href.replace(/[^/]*$/, 'sw.js')).href,
    null,
    { timeout: 90_000 },
  );

test('a fork at a root: no gambling, offline, a new deploy, and another class beside it', async ({
  page,
}) => {
  // It builds the site twice, perhaps while another test builds one too.
  test.setTimeout(480_000);
  const mine = fork('deploy');
  const settings = readFileSync('content/site.yaml', 'utf8').replace(
    'gambling: yes',
    'gambling: no',
  );
  mine.write('content/site.yaml', `name: Class One\n${settings}`);
  await mine.build();

  // Code, links and keys keep the program's own names.
  const words = (text) =>
    text.replace(/<(script|style|code)\b.*?<\/\1>|<[^>]*>|\{\w+[:}]|\w+=/gs, ' ');
  const said = globSync(`${mine.dist}/**/*.{html,json}`)
    .filter((path) => !/pagefind|cases/.test(path))
    .flatMap((path) => {
      const text = readFileSync(path, 'utf8');
      const shown = path.endsWith('.json')
        ? Object.values(JSON.parse(text).strings ?? JSON.parse(text)).join('\n')
        : text.replace(/<div class="inspector.*/s, '');
      return (
        words(shown).match(
          /.{0,20}(\b(casinos?|bets?|betting|chips)\b|[賭赌]|[籌筹][碼码]|注(?![意釋释]))/gi,
        ) ?? []
      );
    });
  expect(said).toEqual([]);

  cpSync('.cache/pages/my-class', `${mine.dist}/my-class`, { recursive: true });
  const origin = await mine.serve();
  await visit(page, `${origin}en/learn/duel/draw-compare-clear/`);
  await press(page, 'No');
  await stored(page);
  await visit(page, `${origin}my-class/en/learn/`);
  await stored(page);
  await expect(page.locator('[data-status=begun]')).toHaveCount(0);
  await expect(page.getByText('A new version')).toBeHidden();

  mine.write(
    'content/site.yaml',
    'name: Class Two\nlanguages: en\nlessons: duel/draw-compare-clear, banqi/cannon',
  );
  await mine.build();
  await visit(page, `${origin}en/play/#game=duel&cards=K,2&moves=draw`);
  await expect(page).toHaveTitle(/Class One/);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await press(page, 'Load it');
  await expect(page).toHaveTitle(/Class Two/);
  await expect(sentence(page)).toContainText('K♠');

  mine.stop();
  await visit(page, `${origin}en/learn/?from=chat`);
  await expect(page.locator('[data-status=begun]')).toHaveCount(1);
  await page.getByRole('searchbox').fill('screen');
  await expect(
    page.locator('search').getByRole('link', { name: 'The cannon', exact: true }),
  ).toBeVisible();
  await visit(page, `${origin}my-class/zh-tw/play/#game=banqi&moves=a1`);
  await expect(sentence(page)).toContainText('a1');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});
