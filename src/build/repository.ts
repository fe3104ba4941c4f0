import { spawnSync } from 'node:child_process';
import { memoize } from './content/files.ts';

/** The GitHub page of the repository that is being built. Undefined if it is not on GitHub. */
export const repositoryPage = memoize((): string | undefined => {
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY } = process.env;
  if (GITHUB_REPOSITORY) return `${server}/${GITHUB_REPOSITORY}`;
  const { stdout } = spawnSync('git', ['remote', 'get-url', 'origin'], { encoding: 'utf8' });
  // Only the name is taken, since a remote's address may hold a token.
  const [, name] = /\bgithub\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/m.exec(stdout ?? '') ?? [];
  return name && `https://github.com/${name}`;
});
