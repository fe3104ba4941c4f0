import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';

test.each([
  ['https://github.com/school/face-up.git', 'https://github.com/school/face-up'],
  ['git@github.com:school/face.up.git', 'https://github.com/school/face.up'],
  ['https://name:token@github.com/school/face-up/', 'https://github.com/school/face-up'],
  ['https://notgithub.com/school/face-up.git', undefined],
  ['https://example.org/school/face-up.git', undefined],
])('a checkout of %s has the page %s', async (remote, page) => {
  const folder = mkdtempSync(join(tmpdir(), 'faceup-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  vi.stubEnv('GITHUB_REPOSITORY', '');
  vi.stubEnv('GIT_DIR', folder);
  execFileSync('git', ['init', '--quiet', '--bare']);
  execFileSync('git', ['remote', 'add', 'origin', remote]);
  vi.resetModules();
  const { repositoryPage } = await import('../../../src/build/repository.ts');
  expect(repositoryPage()).toBe(page);
});
