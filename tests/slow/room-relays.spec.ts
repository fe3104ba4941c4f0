import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { classVote, fourSeatTable, studioGame, wholeBanqiGame } from '../e2e/room-scenarios.ts';
import { press, visit } from '../e2e/fixtures.ts';
import { CLASSROOM_HOST, expect, soon, test } from '../e2e/rooms.ts';
import { tryRelay } from '../../src/rooms/try-relay.ts';
import { startMosquitto } from './mosquitto.ts';
import { freePort } from './other-drivers.ts';

test.describe.configure({ timeout: 240_000 });

const SCENARIOS = { wholeBanqiGame, fourSeatTable, studioGame, classVote };

// `npm test` has the whole game of Banqi.
for (const [name, scenario] of Object.entries({ fourSeatTable, studioGame, classVote }))
  test(`${name} on the built-in relay`, ({ device }) => scenario({ device }));

test.describe('on a page that is not a secure context', () => {
  test.use({ hostname: CLASSROOM_HOST });
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    test(name, async ({ device, relay }) => {
      const page = await device();
      await page.goto('en/room/');
      expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([
        false,
        'undefined',
      ]);
      await page.close();
      await scenario({ device, relay });
    });
  }
});

test.describe('on Mosquitto', () => {
  test.skip(!process.env.MOSQUITTO_PATH, 'Mosquitto is not installed: set MOSQUITTO_PATH');
  test.use({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    namedRelay: async ({}, use) => {
      const { url, stop } = await startMosquitto();
      await use(url);
      stop();
    },
  });
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    test(name, async ({ device, relay, server }) => {
      await scenario({ device, relay });
      expect(server.seen).toEqual([]);
    });
  }

  test('the Teach page tests it', async ({ device }) => {
    const page = await device();
    await visit(page, 'en/teach/#rooms');
    await press(page, 'Test my relay');
    await soon(page.locator('#rooms [role=status]')).toContainText('works from this device');
  });
});

test('npm start has a relay', async () => {
  const port = await freePort();
  const args = ['scripts/launch.mjs', 'start', '--port', String(port), '--host', '127.0.0.1'];
  const server = spawn(process.execPath, args, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, BASE_PATH: '' },
  });
  try {
    const ask = () =>
      fetch(`http://127.0.0.1:${port}/relay.json`).then(
        (response) => response.json(),
        () => undefined,
      );
    await expect.poll(ask, { timeout: 120_000 }).toEqual({ relay: '/relay', origins: [] });
    await expect
      .poll(() => tryRelay(`ws://127.0.0.1:${port}/relay`), { timeout: 60_000 })
      .toMatchObject({ outcome: 'works' });
  } finally {
    process.kill(-server.pid);
    await once(server, 'exit');
  }
});
