import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isNewEnough } from '../../scripts/setup.mjs';

test('the launcher accepts just the versions of Node that Astro does', () => {
  const { engines } = JSON.parse(readFileSync('node_modules/astro/package.json', 'utf8'));
  const [major, minor, patch] = engines.node.match(/\d+/g).map(Number);
  const versions = [
    [major, minor, patch - 1],
    [major, 9, 0],
    [major, minor, patch],
    [major + 2, 0, 0],
  ];
  expect(versions.map((parts) => isNewEnough(parts.join('.')))).toEqual([false, false, true, true]);
});
