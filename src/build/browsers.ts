import type { Plugin } from 'vite';

/** The oldest browsers that the site works in. The build writes for them, and checks hold it to them. */
export const OLDEST = { chrome: '110', firefox: '115', safari: '16.4' };

export const BUILD_TARGETS = [
  ...Object.entries(OLDEST).map(([browser, version]) => browser + version),
  `ios${OLDEST.safari}`,
];

/** Astro builds for the newest browsers, and overwrites the plain setting. */
export function olderBrowsers(): Plugin {
  return {
    name: 'faceup:older-browsers',
    configEnvironment: (name) => ({
      build: { cssTarget: BUILD_TARGETS, ...(name === 'client' && { target: BUILD_TARGETS }) },
    }),
  };
}
