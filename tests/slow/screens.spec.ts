import { button, expect, LOCALES, openGame, press, region, test, visit } from '../e2e/fixtures.ts';
import { chartClashes, cutOff, SCREENS, smallType } from './layout-faults.ts';
import { source } from '../e2e/source.ts';

const CASINO = 'game=blackjack&table=casino&cards=8,10,8,7,3,K,9&moves=deal';
const BANQI = 'game=banqi&seed=1&moves=a1,b2,c3';

const PAGES = [
  'learn/duel/who-wins/#game=duel&cards=K,K,9,9&moves=draw,draw,compare',
  `learn/blackjack/dealer/#${CASINO}`,
  `learn/blackjack/dealer/#${CASINO},stand`,
  'learn/blackjack/bets/#game=blackjack&table=careful&moves=raise',
  'learn/blackjack/four-seats/#game=blackjack&table=party&seed=1&seats=4&moves=deal,deal,deal,deal',
  `learn/banqi/cannon/#${BANQI}`,
  'exercises/dealer-stops-early/',
  `play/#${CASINO},split`,
  `play/#${BANQI}`,
  `#${BANQI}`,
  '',
];

const FOLDED_PARTS = { blackjack: ['hand', 'dealer', 'result'], banqi: ['turn'], duel: [] };

async function faultsOn(page, least = 13) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return [
    ...(await page.evaluate(smallType, least)),
    ...(await page.evaluate(cutOff)),
    ...(await page.evaluate(chartClashes)),
  ];
}

/** The faults of the page as it is, and with each of its tabs chosen. */
async function faultsOfEachTab(page, least) {
  const faults = await faultsOn(page, least);
  for (const tab of await page.getByRole('tab', { selected: false }).elementHandles()) {
    await tab.dispatchEvent('click');
    faults.push(...(await faultsOn(page, least)));
  }
  return [...new Set(faults)];
}

for (const locale of LOCALES) {
  for (const path of PAGES) {
    test(`${locale}/${path} fits every school screen, in type of 13 px or more`, async ({
      page,
    }) => {
      await visit(page, `${locale}/${path}`);
      if (path.startsWith('learn')) await page.locator('.predict [aria-pressed]').first().click();
      const faults = [];
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        faults.push(
          ...(await faultsOfEachTab(page)).map((fault) => `${width}×${height}: ${fault}`),
        );
      }
      expect(faults).toEqual([]);
    });
  }

  for (const record of [`${CASINO},stand`, BANQI]) {
    test(`${locale}: the projector shows ${record} in large type`, async ({ page }) => {
      const t = source.translatorFor(locale, source.play(record).game.id);
      await visit(page, `${locale}/present/#${record}`);
      const faults = [];
      for (const [width, height] of [
        [1024, 768],
        [1280, 720],
        [1920, 1080],
      ]) {
        await page.setViewportSize({ width, height });
        for (const layout of ['table', 'chart', 'transitions', 'code']) {
          await press(page, t(`panel.${layout}`));
          await expect(region(page, t('panel.table'))).toBeInViewport({ ratio: 1 });
          faults.push(
            ...(await faultsOn(page, height / 45)).map((fault) => `${width}, ${layout}: ${fault}`),
          );
        }
      }
      expect(faults).toEqual([]);
    });
  }

  for (const [game, parts] of Object.entries(FOLDED_PARTS)) {
    test(`${locale}: each part of the ${game} chart can be followed, and so can the whole`, async ({
      page,
    }) => {
      const { states, arrows } = source.gameNamed(game).outline;
      const t = source.translatorFor(locale, game);
      // With these settings, no arrow is ruled out.
      const settings = game === 'blackjack' ? '&table=casino&seats=2&maxCards=5' : '';
      await openGame(page, `game=${game}${settings}`, locale);
      const drawn = (scope, key) =>
        scope
          .locator(`[data-${key}]`)
          .evaluateAll((all, key) => all.map((each) => each.dataset[key]), key);
      const seen = new Set();
      for (const part of [undefined, ...parts]) {
        if (part) await page.locator('.state.folded', { hasText: t(`part.${part}`) }).click();
        expect(await faultsOn(page)).toEqual([]);
        for (const state of await drawn(page, 'state')) seen.add(state);
      }
      expect([...seen].sort()).toEqual(Object.keys(states).sort());
      if (parts.length === 0) return;

      await button(page, t('chart.showAll', { states: seen.size })).click();
      const whole = page.getByRole('dialog');
      await expect(whole).toBeVisible();
      expect((await drawn(whole, 'arrow')).sort()).toEqual(arrows.map(({ id }) => id).sort());
      expect(await faultsOn(page)).toEqual([]);
    });
  }
}
