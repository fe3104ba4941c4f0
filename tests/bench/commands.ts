import { execSync, spawnSync } from 'node:child_process';

export const FACEUP = `"${process.execPath}" lib/faceup.js`;

/** Runs a command of ours on some records. `memory` is its peak above that of one that does nothing, and its whole process's. */
export function faceup(args, records) {
  const run = (args, input) =>
    spawnSync(
      process.execPath,
      ['--import', './tests/bench/peak-memory.mjs', 'lib/faceup.js', ...args],
      {
        input,
        encoding: 'utf8',
      },
    );
  const { stdout, stderr } = run(args, records.join('\n'));
  const [whole, idle] = [stderr, run(['help'], '').stderr].map((peak) => Number(peak) / 1024);
  const memory = [whole - idle, 'MB', `(the whole process: ${whole.toFixed(0)})`];
  return {
    lines: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    memory,
  };
}

/** The number printed by the command in an environment variable, if it is set. See docs/performance.md. */
export const askPeer = (variable) =>
  process.env[variable]
    ? Number(execSync(process.env[variable], { stdio: ['ignore', 'pipe', 'ignore'] }))
    : undefined;
