import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { instrument } from './instrument.ts';

const tracer = normalizePath(fileURLToPath(new URL('../core/tracer.ts', import.meta.url)));

/** Traces every file in a game's `rules/` folder. */
export function tracing(): Plugin {
  return {
    name: 'faceup:tracing',
    // Before TypeScript is stripped, while the lines are those that students read.
    enforce: 'pre',
    transform(source, id) {
      if (!/\/src\/games\/[^/]+\/rules\/[^/]+\.ts$/.test(id)) return;
      const out = instrument(source).prepend(`import * as $trace from ${JSON.stringify(tracer)};`);
      return { code: out.toString(), map: out.generateMap({ hires: 'boundary' }) };
    },
  };
}
