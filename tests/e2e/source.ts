import { runnerImport } from 'vite';
import { tracing } from '../../src/build/tracing-plugin.ts';

export const { module: source } = await runnerImport('./tests/e2e/built-in.ts', {
  plugins: [tracing()],
});
