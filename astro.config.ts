import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { finish } from './src/build/finish.ts';
import { tracing } from './src/build/tracing-plugin.ts';

const basePath = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');

const base = basePath ? `/${basePath}/` : '/';

export default defineConfig({
  site: process.env.SITE_ORIGIN || undefined,
  base,
  trailingSlash: 'always',
  // GitHub Pages can hide folders whose names begin with an underscore.
  build: { assets: 'assets' },
  devToolbar: { enabled: false },
  integrations: [svelte(), finish(base)],
  vite: { plugins: [tracing()], worker: { format: 'es', plugins: () => [tracing()] } },
});
