import { expect, press, test, visit } from './fixtures.ts';
import { testScreens } from './screens.ts';

testScreens('en');

test('a rule of 16 lines shows whole on a laptop', async ({ page }) => {
  await visit(page, `en/learn/blackjack/dealer/`);
  await press(page, '2', 'Continue');
  const lines = page.locator('.listing .line');
  await expect(lines).toHaveCount(16);
  for (const line of [lines.first(), lines.last()])
    await expect(line).toBeInViewport({ ratio: 0.99 });
});
