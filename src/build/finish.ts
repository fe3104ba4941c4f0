import type { AstroIntegration } from 'astro';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as pagefind from 'pagefind';
import { generateSW } from 'workbox-build';

/** Links between the site's own pages that lead nowhere. */
export function brokenLinks(folder: string, base: string): string[] {
  const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.html'),
  );
  return pages.flatMap((page) =>
    [...readFileSync(join(folder, page), 'utf8').matchAll(/ (?:href|src)="(\/[^"#?]*)/g)]
      .map(([, link]) => decodeURI(link))
      .filter(
        (link) =>
          !link.startsWith(base) ||
          !existsSync(join(folder, link.slice(base.length).replace(/(^|\/)$/, '/index.html'))),
      )
      .map(
        (link) =>
          `${page} links to ${link}, which is not there. Correct the link, or add that page.`,
      ),
  );
}

async function writeSearchIndex(folder: string): Promise<void> {
  const { index, errors } = await pagefind.createIndex();
  errors.push(...((await index?.addDirectory({ path: folder }))?.errors ?? []));
  errors.push(
    ...((await index?.writeFiles({ outputPath: join(folder, 'pagefind') }))?.errors ?? []),
  );
  await pagefind.close();
  if (errors.length > 0) throw new Error(errors.join('\n'));
}

/** One visit stores the whole site. The cache is named after its path, so classes on one origin stay apart. */
async function writeServiceWorker(folder: string): Promise<void> {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ['**/*'],
    globIgnores: ['pagefind/pagefind-{*ui,highlight}.*'],
    swDest: join(folder, 'sw.js'),
    dontCacheBustURLsMatching: /^assets\//,
    // Chat programs add parameters to links, and search adds its own.
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
}

/** What is done once all pages are written. */
export function finish(base: string): AstroIntegration {
  return {
    name: 'faceup:finish',
    hooks: {
      async 'astro:build:done'({ dir }) {
        const folder = fileURLToPath(dir);
        const broken = brokenLinks(folder, base);
        if (broken.length > 0) throw new Error(broken.slice(0, 10).join('\n'));
        await writeSearchIndex(folder);
        await writeServiceWorker(folder);
      },
    },
  };
}
