import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'playwright/test';
import { firefox, webkit } from './other-drivers.ts';

const HAND_TOTAL = /export function handTotal[^]*?\n}/.exec(
  readFileSync('src/games/blackjack/rules/totals.ts', 'utf8'),
)[0];

// These run in the page.
function click(selector, text) {
  if (document.querySelector('astro-island[ssr]')) return false;
  const found = [...document.querySelectorAll(selector)].find(
    (each) => each.offsetWidth > 0 && (!text || each.textContent.includes(text)),
  );
  found?.click();
  return Boolean(found);
}

function type(selector, index, text) {
  const field = document.querySelectorAll(selector)[index];
  if (!field) return false;
  field.focus();
  if (field.isContentEditable) {
    document.execCommand('selectAll');
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    setTimeout(
      () =>
        field.dispatchEvent(
          Object.defineProperty(new Event('paste', { bubbles: true }), 'clipboardData', {
            value: clipboardData,
          }),
        ),
      200,
    );
  } else {
    field.value = text;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return true;
}

for (const [name, start, program] of [
  ['Firefox', firefox, 'FIREFOX_PATH'],
  ['WebKit', webkit, 'WEBKIT_DRIVER'],
]) {
  test(`a lesson, an exercise, Banqi and marking in ${name}`, async ({ baseURL }, info) => {
    test.skip(!process.env[program], `${name} is not installed: set ${program}`);
    test.setTimeout(300_000);
    const browser = await start();
    const until = (work, ...args) =>
      expect.poll(() => browser.run(work, ...args), { message: args.join() }).toBe(true);
    const words = () => browser.run(() => document.querySelector('main').innerText);
    const see = (text) => expect.poll(words).toContain(text);
    const keepPicture = async (page) =>
      writeFileSync(info.outputPath(`${page}.png`), await browser.picture());
    const homework = '#items=duel/draw-compare-clear,exercise:hand-total&v=1';
    try {
      await browser.open(`${baseURL}en/homework/${homework}`);
      for (const [index, text] of ['3B', '7', '學生甲'].entries())
        await until(type, 'form input', index, text);
      await until(click, 'button', "That's me");

      await browser.open(`${baseURL}en/learn/duel/draw-compare-clear/`);
      await see('Predict');
      expect(await words()).not.toContain('Your task');
      await until(click, '[aria-labelledby=predict] button', 'No');
      await until(click, 'article button', 'Task');
      await see('Start over');
      for (const [index, move] of ['Draw', 'Clear', 'Draw', 'Compare', 'Clear'].entries()) {
        await until(click, '.felt .move', move);
        await until(
          (count) =>
            document.querySelector('.timeline .current').textContent.includes(count) &&
            !document.querySelector('.timeline .current').textContent.includes('…'),
          String(index + 1),
        );
      }
      await see('That does it');
      await keepPicture('lesson');

      await browser.open(`${baseURL}en/exercises/hand-total/`);
      await browser.run(() => {
        const [key] = Object.keys(localStorage).filter((each) => each.includes(':work:'));
        localStorage.setItem(
          key.replace(/duel.*/, 'exercise:hand-total/order'),
          '{"v":1,"answer":"","passed":true}',
        );
      });
      await browser.open(`${baseURL}en/exercises/hand-total/?again`);
      await until(type, '.cm-content', 0, HAND_TOTAL);
      await see('highAces -= 1');
      await until(click, 'button', 'Run and check');
      await see('on every case');
      await keepPicture('exercise');

      await browser.open(`${baseURL}en/play/#game=banqi&computer=2&seed=1`);
      await until(click, '[data-square=a1]', '');
      await until(() => /moves=a1,\w/.test(location.hash));
      await keepPicture('banqi');

      await browser.open(`${baseURL}en/homework/${homework}`);
      await until(click, 'button', 'Show my code');
      await see('from FACEUP to END');
      const code = await browser.run(() => document.querySelector('[readonly]').value);
      await browser.open(`${baseURL}en/teach/mark/${homework}`);
      await until(type, 'textarea', 0, code);
      await until(type, 'textarea', 1, '3B,7,學生甲\n3B,8,B');
      await until(click, 'button:enabled', 'Read the codes');
      await see('2 / 2');
      await see('Handed in: 1. Missing: 1.');
      await keepPicture('marking');
    } finally {
      await browser.close();
    }
  });
}
