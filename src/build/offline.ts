import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constants, gunzipSync, zstdCompressSync } from 'node:zlib';
import { build } from 'vite';
import { HASH_PLACEHOLDER, type PackManifest } from '../offline/protocol.ts';
import { ALL_LOCALES } from '../site/language/locale.ts';
import { BUILD_TARGETS } from './browsers.ts';

/**
 * Not packed: Pagefind's unused search UI, files fetched on demand, the model answers, and
 * relay.json, which a server may generate.
 */
const LEFT_OUT =
  /^pagefind\/pagefind-.*(ui|highlight)\.|^assets\/on-demand|^python\/|\/teach\/answers\/|^relay\.json$/;

const FOR_PYTHON = /^assets\/python\.|^[a-z-]+\/python\//;

const hashOf = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 12);

function localeOf(path: string): string | undefined {
  const name = /^pagefind\/(?:\w+\/|pagefind\.)([a-z-]+)_/.exec(path)?.[1] ?? path.split('/')[0];
  return ALL_LOCALES.find((locale) => locale === name);
}

/** Pagefind reads its files gzipped or not. Unzipped, they compress well with the pages that they repeat. */
function readForPack(path: string): Uint8Array {
  const bytes = readFileSync(path);
  return /\.(pf_\w+|pagefind)$/.test(path) ? gunzipSync(bytes) : bytes;
}

/** An uncompressed zip with a fixed date, so that the same files give the same bytes. */
function bundle(folder: string, paths: string[]): Uint8Array {
  const files = paths.map((path) => [path, readForPack(join(folder, path))] as const);
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2000, 0) });
}

/** A language's pages repeat each other's text. Zstandard sees that across files, and gzip cannot. */
function writePack(folder: string, name: string, paths: string[]): string {
  const bytes = bundle(folder, paths);
  const params = { [constants.ZSTD_c_compressionLevel]: 19, [constants.ZSTD_c_windowLog]: 23 };
  // Every web server can serve a .bin file.
  const pack = `offline/${name}.${hashOf(bytes)}.bin`;
  writeFileSync(join(folder, pack), zstdCompressSync(bytes, { params }));
  return pack;
}

function writeContentHash(file: string, contentHash: string): void {
  writeFileSync(file, readFileSync(file, 'utf8').replace(HASH_PLACEHOLDER, contentHash));
}

function writePacks(folder: string): PackManifest {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(join(folder, path)).isFile() && !LEFT_OUT.test(path))
    .sort();
  const pathsOf = (locale?: string): string[] =>
    paths.filter((path) => localeOf(path) === locale && !FOR_PYTHON.test(path));
  // The rest goes into each language's pack: it includes the search index's list of languages,
  // which changes when any language does.
  const shared = pathsOf().filter((path) => /^(assets|cases)\//.test(path));
  const rest = pathsOf().filter((path) => !shared.includes(path));
  mkdirSync(join(folder, 'offline'));
  const common = writePack(folder, 'common', shared);
  const languages: PackManifest['languages'] = {};
  for (const locale of ALL_LOCALES.filter((each) => pathsOf(each).length > 0)) {
    const own = pathsOf(locale);
    const python = paths.filter(
      (path) => FOR_PYTHON.test(path) && (localeOf(path) ?? locale) === locale,
    );
    const pythonPack = writePack(folder, `${locale}-python`, python);
    const contentHash = hashOf(common + pythonPack + hashOf(bundle(folder, own)));
    languages[`${locale}-python`] = { contentHash, pack: pythonPack };
    for (const path of own.filter((each) => each.endsWith('.html')))
      writeContentHash(join(folder, path), contentHash);
    languages[locale] = { contentHash, pack: writePack(folder, locale, [...own, ...rest]) };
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
    define: { PACK_MANIFEST: JSON.stringify(writePacks(folder)) },
    build: {
      target: BUILD_TARGETS,
      outDir: folder,
      emptyOutDir: false,
      lib: { entry, formats: ['iife'], name: 'offline', fileName: () => 'sw.js' },
    },
  });
}
