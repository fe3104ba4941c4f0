import { unzipSync } from 'fflate';
import { decompress } from 'fzstd';
import { lookup } from 'mrmime';

// A pack is one download of many files. Each is unpacked into a cache of its own.

/** Classes on one origin stay apart by their folder. */
const START = `faceup ${new URL('.', location.href).pathname} `;

const addressOf = (path: string): string => new URL(path, location.href).href;

export const cacheOf = (pack: string): Promise<Cache> => caches.open(START + pack);

export const findIn = (pack: string, address: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName: START + pack });

/** The packs that have a cache, those of earlier deploys among them. */
export async function packsStored(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(START)).map((name) => name.slice(START.length));
}

export const dropPack = (pack: string): Promise<boolean> => caches.delete(START + pack);

async function isWhole(pack: string): Promise<boolean> {
  const count = await (await findIn(pack, addressOf(pack)))?.text();
  return count !== undefined && (await (await cacheOf(pack)).keys()).length > Number(count);
}

async function unpack(pack: string): Promise<boolean> {
  if (await isWhole(pack)) return false;
  const response = await fetch(addressOf(pack));
  if (!response.ok) throw new Error(`${pack}: ${response.status}`);
  const files = Object.entries(unzipSync(decompress(new Uint8Array(await response.arrayBuffer()))));
  const cache = await cacheOf(pack);
  await Promise.all(
    files.map(([path, bytes]) => {
      const headers = { 'Content-Type': lookup(path) ?? 'application/octet-stream' };
      return cache.put(addressOf(path), new Response(bytes.slice(), { headers }));
    }),
  );
  // Written last, so that a pack that was cut off is fetched again.
  await cache.put(addressOf(pack), new Response(String(files.length)));
  return true;
}

const underWay = new Map<string, Promise<boolean>>();

/** True if it had to be fetched. Tabs that ask at once share one download. */
export function store(pack: string): Promise<boolean> {
  const work = underWay.get(pack) ?? unpack(pack).finally(() => underWay.delete(pack));
  underWay.set(pack, work);
  return work;
}
