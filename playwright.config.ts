import { defineConfig } from 'playwright/test';

const PORT = 4399;
const BASE_PATH = '/my-class/';
const BUILD = `npm exec --no -- astro build --silent --outDir .cache/pages${BASE_PATH}`;
const SERVE = `node tests/e2e/serve.mjs ${PORT}`;

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  reporter: 'dot',
  use: {
    baseURL: `http://127.0.0.1:${PORT}${BASE_PATH}`,
    viewport: { width: 1366, height: 650 },
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.BROWSER_PATH || undefined },
  },
  webServer: {
    command: process.env.SITE_IS_BUILT ? SERVE : `${BUILD} && ${SERVE}`,
    cwd: import.meta.dirname,
    env: { BASE_PATH },
    port: PORT,
    timeout: 240_000,
  },
});
