import { build } from 'vite';

// One file with no dependencies, so that Node 20 can run it.
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'lib',
    emptyOutDir: false,
    rolldownOptions: {
      output: {
        entryFileNames: 'faceup.js',
        banner: '#!/usr/bin/env node',
        codeSplitting: false,
        // As for the workers, in astro.config.mjs.
        topLevelVar: false,
      },
    },
  },
});
