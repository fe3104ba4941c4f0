import type { AstroIntegration } from 'astro';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as pagefind from 'pagefind';
import { writeOffline } from './offline.ts';
import { webConfig } from './web-config.ts';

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
        await writeOffline(folder);
        writeFileSync(join(folder, 'web.config'), webConfig(base));
      },
    },
  };
}
