import { gzipSync } from 'node:zlib';
import { visit } from './fixtures.ts';

/** What opening a page downloads, in gzipped kilobytes. */
export async function downloadSize(page, path) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await visit(page, path);
  await page.waitForLoadState('networkidle');
  async function kilobytes(pattern) {
    const bodies = await Promise.all(
      responses.filter((each) => pattern.test(each.url())).map((each) => each.body()),
    );
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  }
  return { script: await kilobytes(/\.js$/), html: await kilobytes(/\/$/) };
}

/** A game's lessons all open on the same script. */
export const SAMPLE_LESSONS = ['duel/draw-compare-clear', 'blackjack/dealer', 'banqi/cannon'];
