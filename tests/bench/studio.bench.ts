import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { expect, test } from '../e2e/fixtures.ts';
import { editor, paste, starter, startFrom, table } from '../e2e/studio.ts';
import { median, say } from './figures.ts';

const { module: files } = await runnerImport('./tests/bench/game-files.ts');

/** The simple Banqi, with helpers added until it has 300 lines, and a number on its table to edit. */
function longFile() {
  const helper = (index) =>
    `function helper${index}(game) {\n  const cells = game.board.filter((cell) => cell !== EMPTY);\n  return cells.length + ${index};\n}\n`;
  let source = starter('banqi').replace(
    'return [grid(',
    'return [text(`Edition ${EDITION}`), grid(',
  );
  for (let index = 0; source.split('\n').length < 300; index++) source += `\n${helper(index)}`;
  return `${source}const EDITION = 1`;
}

function longPythonFile() {
  const helper = (index) =>
    `def helper_${index}(game):\n    cells = [cell for cell in game['board'] if cell != EMPTY]\n    return len(cells) + ${index}\n`;
  let source = readFileSync('content/starters/banqi/game.py', 'utf8').replace(
    /return \[\s*grid\(/,
    "return [text(f'Edition {EDITION}'), grid(",
  );
  for (let index = 0; source.split('\n').length < 300; index++) source += `\n\n${helper(index)}`;
  return `${source}EDITION = 1`;
}

for (const [lang, slowdown] of [
  ['javascript', 1],
  ['javascript', 4],
  ['python', 1],
  ['python', 4],
]) {
  test(`an edit in ${lang}, with the CPU slowed ${slowdown} times`, async ({ page }) => {
    const source = lang === 'python' ? longPythonFile() : longFile();
    const moves = await files.randomMoves(longFile(), 50);
    expect(moves).toHaveLength(50);
    await page.goto(`en/?lang=${lang}`);
    await startFrom(page, /^Blank game/);
    await paste(page, source);
    await expect(table(page)).toContainText('Edition 1');
    await page.evaluate(
      (record) => (location.hash = `${location.hash.split('&')[0]}&${record}`),
      `seed=1&moves=${moves}`,
    );
    await expect(page.locator('.timeline .current')).toContainText('50');
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await editor(page).press('ControlOrMeta+End');
    const times = [];
    for (const digit of '234567892345678') {
      await page.keyboard.press('Shift+ArrowLeft');
      await page.waitForTimeout(700);
      await page.evaluate((wanted) => {
        let start;
        addEventListener('keydown', (event) => (start = event.timeStamp), {
          once: true,
          capture: true,
        });
        const felt = document.querySelector('.felt');
        window.shown = new Promise((resolve) => {
          const done = () =>
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          new MutationObserver(() => felt.textContent.includes(wanted) && done()).observe(felt, {
            subtree: true,
            characterData: true,
            childList: true,
          });
        });
      }, `Edition ${digit}`);
      await page.keyboard.press(digit);
      times.push(await page.evaluate(() => window.shown));
    }
    say(
      `last key to the game replayed, ${lang}, page slowed ${slowdown} times`,
      median(times),
      'ms',
      `(${Math.round(Math.max(...times))} at worst; under 300)`,
    );
  });
}
