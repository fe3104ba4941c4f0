// Runs one task, after setting up what it needs. It has no dependencies and runs on Node 20.
import { existsSync } from 'node:fs';
import { ensureBrowser } from './browser.mjs';
import { changedSince, ensureNode, ensurePackages, root, run } from './setup.mjs';

const [task = '', ...args] = process.argv.slice(2);
const cliBundle = `${root}/.cache/cli/faceup.js`;

/** @type {(name: string, ...args: string[]) => void} */
const tool = (name, ...args) => run('npm', ['exec', '--no', '--', name, ...args]);

function buildCli() {
  if (existsSync(cliBundle) && !changedSince(cliBundle, ['src', 'content', 'package-lock.json']))
    return;
  run('node', ['scripts/build-cli.mjs'], { quiet: true });
}

/** @type {Record<string, () => void>} */
const tasks = {
  start: () => tool('astro', 'dev', '--ignore-lock', ...args),
  build: () => tool('astro', 'build', ...args),
  format: () => tool('prettier', '--write', '--log-level=warn', '.'),
  check() {
    tool('prettier', '--check', '.');
    tool('astro', 'check', '--minimumFailingSeverity=warning');
    tool('svelte-check', '--fail-on-warnings');
    tool('eslint', '--max-warnings=0', '.');
  },
  test() {
    ensureBrowser();
    buildCli();
    tool('vitest', 'run');
    tool('playwright', 'test');
  },
  bench() {
    ensureBrowser();
    tool('playwright', 'test', '--config=tests/bench/playwright.config.ts', ...args);
  },
  cli() {
    buildCli();
    run('node', [cliBundle, ...args]);
  },
};

if (!Object.hasOwn(tasks, task)) {
  console.error(`Unknown task "${task}". Use one of: ${Object.keys(tasks).join(', ')}.`);
  process.exit(2);
}
process.env.ASTRO_TELEMETRY_DISABLED = '1';
ensureNode();
ensurePackages();
tasks[task]();
