import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constants, zstdCompressSync } from 'node:zlib';
import { build } from 'vite';
import { EDITION_SLOT, type Catalogue } from '../offline/catalogue.ts';
import { ALL_LOCALES } from '../site/language/locale.ts';
import { BUILD_TARGETS } from './browsers.ts';

/** Pagefind's own search boxes, which no page uses, what few browsers fetch, and what a server may answer for itself. */
const LEFT_OUT = /^pagefind\/pagefind-.*(ui|highlight)\.|^assets\/on-demand|^relay\.json$/;

const nameFor = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 12);

function localeOf(path: string): string | undefined {
  const name = /^pagefind\/(?:\w+\/|pagefind\.)([a-z-]+)_/.exec(path)?.[1] ?? path.split('/')[0];
  return ALL_LOCALES.find((locale) => locale === name);
}

/** A zip that only lists its files, with no date: the same files give the same bytes. */
function bundle(folder: string, paths: string[]): Uint8Array {
  const files = paths.map((path) => [path, readFileSync(join(folder, path))] as const);
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2000, 0) });
}

/** A language's pages repeat each other's text. Zstandard sees that across files, and gzip cannot. */
function writePack(folder: string, name: string, paths: string[]): string {
  const bytes = bundle(folder, paths);
  const params = { [constants.ZSTD_c_compressionLevel]: 17, [constants.ZSTD_c_windowLog]: 23 };
  // Every web server knows this ending.
  const pack = `offline/${name}.${nameFor(bytes)}.bin`;
  writeFileSync(join(folder, pack), zstdCompressSync(bytes, { params }));
  return pack;
}

function stamp(file: string, edition: string): void {
  writeFileSync(file, readFileSync(file, 'utf8').replace(EDITION_SLOT, edition));
}

function writePacks(folder: string): Catalogue {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(join(folder, path)).isFile() && !LEFT_OUT.test(path))
    .sort();
  const pathsOf = (locale?: string): string[] => paths.filter((path) => localeOf(path) === locale);
  // The rest goes into each language's pack. It has search's list, which changes with any language.
  const shared = pathsOf().filter((path) => /^(assets|cases)\//.test(path));
  const rest = pathsOf().filter((path) => !shared.includes(path));
  mkdirSync(join(folder, 'offline'));
  const common = writePack(folder, 'common', shared);
  const languages: Catalogue['languages'] = {};
  for (const locale of ALL_LOCALES.filter((each) => pathsOf(each).length > 0)) {
    const own = pathsOf(locale);
    const edition = nameFor(common + nameFor(bundle(folder, own)));
    for (const path of own.filter((each) => each.endsWith('.html')))
      stamp(join(folder, path), edition);
    languages[locale] = { edition, pack: writePack(folder, locale, [...own, ...rest]) };
  }
  return { common, languages };
}

/** Writes the packs, and the service worker that stores them. */
export async function writeOffline(folder: string): Promise<void> {
  const entry = fileURLToPath(new URL('../offline/service-worker.ts', import.meta.url));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { CATALOGUE: JSON.stringify(writePacks(folder)) },
    build: {
      target: BUILD_TARGETS,
      outDir: folder,
      emptyOutDir: false,
      lib: { entry, formats: ['iife'], name: 'offline', fileName: () => 'sw.js' },
    },
  });
}
