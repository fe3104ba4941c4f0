import { defineConfig } from 'vitest/config';
import { tracing } from './src/build/tracing-plugin.ts';

export default defineConfig({
  plugins: [tracing()],
  test: { include: ['tests/{unit,tours}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: 2 },
});
