import { copyFileSync } from 'node:fs';
import { build } from 'vite';

// One script with no dependencies, so that Node 20 can run it.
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

// QuickJS looks for its WebAssembly beside the script.
const wasm = new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
copyFileSync(wasm, 'lib/emscripten-module.wasm');
