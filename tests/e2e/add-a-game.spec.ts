import { expect, press, region, sentence, test, visit } from './fixtures.ts';
import { fork } from './fork.ts';

test('following "Add a game of your own" puts a working game on the play page', async ({
  page,
}) => {
  test.slow();
  const mine = fork('add-a-game');
  await visit(page, 'en/guide/add-a-game/');
  for (const figure of await page.getByRole('figure').all()) {
    mine.write(
      await figure.locator('figcaption').textContent(),
      await figure.locator('code').textContent(),
    );
  }
  mine.write('content/site.yaml', 'languages: en, zh-tw\nlessons: duel/who-wins');
  await mine.build();

  await visit(page, `${await mine.serve()}en/play/`);
  await press(page, 'Choose a game', /^Sticks/, 'Take 3', 'Take 3', 'Take 3', 'Take 2', 'Take 3');
  await expect(sentence(page)).toContainText('The pile has 2');
  await expect(page.locator('.ran').last()).toContainText('3 <= 2 → false');
  await press(page, 'Take 2');
  await expect(sentence(page)).toHaveText('Player 1 took the last stick, and wins.');
  await expect(region(page, 'State chart').locator('.fired text')).toHaveText('none left');
  mine.stop();
});
