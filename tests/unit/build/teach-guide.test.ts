import { expect, test, vi } from 'vitest';
import { readTeachGuide } from '../../../src/build/content/teach-guide.ts';

test('the first step of publishing links to the repository that is being built', () => {
  vi.stubEnv('GITHUB_SERVER_URL', 'https://github.com');
  vi.stubEnv('GITHUB_REPOSITORY', 'school/face-up');
  for (const locale of ['en', 'zh-tw', 'zh-cn']) {
    const { html } = readTeachGuide(locale).stages.find(({ name }) => name === 'publish');
    expect(html).toContain('<a href="https://github.com/school/face-up">');
  }
  vi.unstubAllEnvs();
});
