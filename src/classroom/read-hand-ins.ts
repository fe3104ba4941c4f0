import { unzipSync } from 'fflate';
import { reasonOf, Refusal, type Message } from '../core/message.ts';
import { decodeText } from '../site/browser/decode.ts';
import { MOST_BYTES, parseHandIn, unpack, type HandIn } from './hand-in.ts';
import { isSheet, readSheetText, splitCells } from './sheets.ts';

/** A hand-in, or why it cannot be read. `source` is a file's name, with a row or a code's number. */
export type Received = { source: string } & ({ handIn: HandIn } | { fault: Message });

type Reading = AsyncGenerator<Received>;

const MOST_IN_A_FILE = 8 * MOST_BYTES;
const MOST_IN_A_ZIP = 64 * MOST_BYTES;
const START = /FACEUP(?=\d+\.)/;

async function receive(source: string, read: () => Promise<string>): Promise<Received> {
  try {
    return { source, handIn: parseHandIn(await read()) };
  } catch (error) {
    return { source, fault: reasonOf(error) };
  }
}

/** What follows each "FACEUP". An end that has no beginning gives an empty code, which is named as cut short. */
function codesIn(text: string): string[] {
  return text.split(START).flatMap((piece, index) => {
    const ends = piece.replace(/[\s>]/g, '').split('.END').length - 1;
    const begun = index > 0 ? [piece] : [];
    return [...begun, ...Array<string>(Math.max(0, ends - begun.length)).fill('')];
  });
}

async function* fromText(source: string, blob: Blob): Reading {
  const text = decodeText(new Uint8Array(await blob.arrayBuffer()));
  const codes = /^\s*\{/.test(text) ? [] : codesIn(text);
  if (codes.length < 2 && blob.size > MOST_BYTES) throw new Refusal('handIn.tooBig');
  if (codes.length === 0) yield await receive(source, async () => text);
  for (const [index, code] of codes.entries())
    yield await receive(codes.length > 1 ? `${source} (${index + 1})` : source, () => unpack(code));
}

/** Every row of a form's export is accounted for, but for its headings. */
async function* fromSheet(name: string, blob: Blob): Reading {
  const rows = splitCells(await readSheetText(name, blob));
  if (!rows.some((row) => codesIn(row.join()).length > 0)) throw new Refusal('handIn.noCodes');
  const first = rows.findIndex((row) => row.some((cell) => cell.trim()));
  const firstWith = new Map<string, string>();
  for (const [index, row] of rows.entries()) {
    const filled = row.map((cell) => cell.trim()).filter(Boolean);
    const words = filled.filter((cell) => cell.length < 40).slice(0, 4);
    const source = [`${name}:${index + 1}`, ...words].join(' · ');
    const codes = filled.flatMap(codesIn);
    for (const code of codes) {
      const other = firstWith.get(code);
      firstWith.set(code, other ?? source);
      if (code && other) yield { source, fault: { code: 'handIn.repeats', values: { other } } };
      else yield await receive(source, () => unpack(code));
    }
    if (codes.length === 0 && filled.length > 0 && index > first)
      yield { source, fault: { code: 'handIn.noCode' } };
  }
}

export async function filesInZip(blob: Blob): Promise<[path: string, file: Blob][]> {
  let size = 0;
  const files = unzipSync(new Uint8Array(await blob.arrayBuffer()), {
    filter({ name: path, originalSize }) {
      if ((size += originalSize) > MOST_IN_A_ZIP) throw new Refusal('handIn.tooBig');
      // Folders, and what macOS adds to a zip.
      return !/\/$|^__MACOSX\/|\.DS_Store$/.test(path);
    },
  });
  if (Object.keys(files).length === 0) throw new Refusal('handIn.noCodes');
  return Object.entries(files).map(([path, bytes]) => [path, new Blob([bytes.slice()])]);
}

async function* fromZip(name: string, blob: Blob): Reading {
  for (const [path, file] of await filesInZip(blob))
    yield* readHandIns(`${name}/${path}`, file, true);
}

/** One hand-in from a file, or one for each code in pasted text, in a form's export or in a zip of those. */
export async function* readHandIns(source: string, blob: Blob, zipped = false): Reading {
  try {
    const isZip = !zipped && /\.zip$/i.test(source);
    if (blob.size > (isZip ? MOST_IN_A_ZIP : MOST_IN_A_FILE)) throw new Refusal('handIn.tooBig');
    yield* (isZip ? fromZip : isSheet(source) ? fromSheet : fromText)(source, blob);
  } catch (error) {
    yield {
      source,
      fault: error instanceof Refusal ? error.reason : { code: 'handIn.unreadable' },
    };
  }
}
