import { expect, test, visit } from '../e2e/fixtures.ts';
import { source } from '../e2e/source.ts';
import { say } from './figures.ts';

for (const count of [40, 400]) {
  test(`marking ${count} hand-ins`, async ({ page }) => {
    const lessons = source.readAllLessons().filter(({ solution }) => solution);
    const files = Array.from({ length: count }, (_, seat) => {
      const work = Object.fromEntries(
        lessons.map(({ lesson, solution }) => [
          lesson.id,
          {
            prediction: lesson.prediction.choices[seat % 2],
            answer: source.writeRecord(solution.record),
          },
        ]),
      );
      const handIn = {
        format: 'faceup-hand-in',
        v: 1,
        student: { class: '3B', seat: String(seat), name: `Student ${seat}` },
        time: 1,
        work,
      };
      return {
        name: `${seat}.json`,
        mimeType: 'application/json',
        buffer: Buffer.from(JSON.stringify(handIn)),
      };
    });
    await visit(page, `en/teach/mark/#items=${lessons.map(({ lesson }) => lesson.id)}`);
    await page.evaluate(() => {
      window.longest = 0;
      window.marked = new Promise((resolve) =>
        addEventListener(
          'change',
          () => {
            const start = performance.now();
            let last = start;
            requestAnimationFrame(function frame() {
              window.longest = Math.max(window.longest, performance.now() - last);
              last = performance.now();
              if (document.querySelector('tbody')) resolve(last - start);
              else requestAnimationFrame(frame);
            });
          },
          true,
        ),
      );
    });
    await page.getByLabel('Drop files here').setInputFiles(files);
    const ms = await page.evaluate(() => window.marked);
    say(
      `marking ${count} hand-ins of ${lessons.length} lessons`,
      ms,
      'ms',
      `(${(ms / count).toFixed(1)} each)`,
    );
    say('  longest wait between two frames', await page.evaluate(() => window.longest), 'ms');
    await expect(page.locator('.score')).toHaveText(
      Array(count).fill(`${lessons.length} / ${lessons.length}`),
    );
  });
}
