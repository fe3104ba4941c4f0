import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { tracing } from './src/build/tracing-plugin.ts';

const basePath = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');

export default defineConfig({
  site: process.env.SITE_ORIGIN || undefined,
  base: basePath ? `/${basePath}/` : '/',
  trailingSlash: 'always',
  // GitHub Pages can hide folders whose names begin with an underscore.
  build: { assets: 'assets' },
  devToolbar: { enabled: false },
  integrations: [svelte()],
  vite: { plugins: [tracing()] },
});
