import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../core/base64.ts';
import { readFields } from '../core/fields.ts';
import { storedLang, type StoredLang } from '../core/lang.ts';
import { unlessRefused, Refusal } from '../core/message.ts';
import { decode, encode, plain } from '../core/text.ts';
import { MAX_BYTES } from '../game-file/file-text.ts';
import { randomSeed } from '../site/browser/seed.ts';

/** What the studio's address says. With neither a `project` nor `code`, it is the list of projects. */
export interface StudioLink {
  project?: string;
  /** A whole file, packed. */
  code?: string;
  lang?: StoredLang;
  record: string;
  view: string;
  /** For a replay, who had each seat. */
  players?: string;
}

/** It opens a copy of the sample project. */
export const SAMPLE_HASH = '#view=sample';

const OWN_KEYS = ['project', 'code', 'lang', 'view', 'players'];

/** With no record, it has the `usual` one. It throws a Refusal for an address that is not made of keys and values. */
export function readStudioLink(hash: string, usual?: string): StudioLink {
  // A link that was cut short still gives the fields before the cut.
  const fields = unlessRefused(() => readFields(hash)) ?? readFields(hash.replace(/&[^&]*$/, ''));
  const [project, code, langName, view = ''] = OWN_KEYS.map((wanted) => {
    const value = fields.find(([key]) => key.toLowerCase() === wanted)?.[1];
    // A mail program may break a long link into lines.
    return value && plain(value).replace(/\s/g, '');
  });
  const lang = storedLang(langName);
  const players = decode(fields.find(([key]) => key === 'players')?.[1] ?? '') || undefined;
  const rest = fields.filter(([key]) => ![...OWN_KEYS, 'game'].includes(key.toLowerCase()));
  if (rest.length === 0 && usual) return { project, code, lang, view, record: usual };
  if (!rest.some(([key]) => /^(seed|moves)$/i.test(key))) rest.push(['seed', randomSeed()]);
  return {
    project,
    code,
    lang,
    view,
    players,
    record: rest.map((field) => field.join('=')).join('&'),
  };
}

export function writeStudioLink({
  project,
  code,
  lang,
  record,
  view,
  players,
}: Partial<StudioLink>): string {
  const fields = [
    project && `project=${project}`,
    view && `view=${view}`,
    players && `players=${encode(players)}`,
    code && lang && `lang=${lang}`,
    code && `code=${code}`,
    record,
  ];
  return fields.filter(Boolean).join('&');
}

export const pack = (source: string): string =>
  toBase64(deflateSync(strToU8(source), { level: 9 }));

/** It throws a Refusal. No more is unpacked than it takes to see that a file is too large. */
export function unpack(code: string): string {
  let bytes;
  try {
    bytes = inflateSync(fromBase64(code), { out: new Uint8Array(MAX_BYTES + 1) });
  } catch {
    throw new Refusal('studio.cutShort');
  }
  if (bytes.length > MAX_BYTES)
    throw new Refusal('studio.linkTooLarge', { most: MAX_BYTES / 1000 });
  return strFromU8(bytes);
}
