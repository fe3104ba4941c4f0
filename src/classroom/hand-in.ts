import * as z from 'zod/mini';
import { fromBase64, toBase64 } from '../core/base64.ts';
import { reasonOf, Refusal, type Message } from '../core/message.ts';
import { readWork, type Work } from '../course/progress.ts';
import { decodeText } from '../site/browser/decode.ts';
import { storedTime } from '../site/browser/stored-time.ts';
import { studentSchema, type Student } from './student.ts';

// The file and the code are described in docs/formats.md.
const FORMAT = 'faceup-hand-in';
const VERSION = 1;
const MOST_BYTES = 2 * 1024 * 1024;

export interface HandIn {
  student: Student;
  /** As in the homework's link; empty if none was open. */
  homework: string;
  time: number;
  work: Record<string, Work>;
}

/** A hand-in, or why it cannot be read. `source` is a file's name, or a pasted code's number. */
export type Received = { source: string } & ({ handIn: HandIn } | { fault: Message });

export const writeHandIn = (handIn: HandIn): string =>
  JSON.stringify({ format: FORMAT, v: VERSION, ...handIn });

export async function writeCode(handIn: HandIn): Promise<string> {
  const packed = new Blob([writeHandIn(handIn)])
    .stream()
    .pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `FACEUP${VERSION}.${toBase64(bytes)}.END`;
}

const anyVersion = z.object({ format: z.literal(FORMAT) });
const laterVersion = z.object({ v: z.number().check(z.gt(VERSION)) });
const thisVersion = z.object({
  v: z.literal(VERSION),
  student: studentSchema,
  homework: z.catch(z.string(), ''),
  time: storedTime,
  work: z.union([z.record(z.string(), z.unknown()), z.array(z.unknown())]),
});

function parseHandIn(text: string): HandIn {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const start = `{"format":"${FORMAT}"`;
    const ours = start.startsWith(text.replace(/\s/g, '').slice(0, start.length));
    throw new Refusal(ours ? 'handIn.cutShort' : 'handIn.otherKind');
  }
  if (!anyVersion.safeParse(json).success) throw new Refusal('handIn.otherKind');
  if (laterVersion.safeParse(json).success) throw new Refusal('handIn.newer');
  const { data } = thisVersion.safeParse(json);
  if (!data) throw new Refusal('handIn.damaged');
  const { student, homework, time, work } = data;
  return {
    student,
    homework,
    time,
    // As in storage, a junk entry counts as no work and spoils no other.
    work: Object.fromEntries(Object.entries(work).map(([id, each]) => [id, readWork(each)])),
  };
}

/** `code` is what follows "FACEUP". Forms and mail programs may have broken it into lines. */
async function unpack(code: string): Promise<string> {
  const [, version, letters] = /^(\d+)\.([\w-]+)\.END/.exec(code.replace(/\s/g, '')) ?? [];
  if (Number.parseInt(code) > VERSION) throw new Refusal('handIn.newer');
  if (!version) throw new Refusal('handIn.cutShort');
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = fromBase64(letters);
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit),
    ).text();
  } catch {
    throw new Refusal(size > MOST_BYTES ? 'handIn.tooBig' : 'handIn.damaged');
  }
}

async function receive(source: string, read: () => Promise<string>): Promise<Received> {
  try {
    return { source, handIn: parseHandIn(await read()) };
  } catch (error) {
    return { source, fault: reasonOf(error) };
  }
}

/** One hand-in from a file, or one for each code in pasted text or in a form's export. */
export async function* readHandIns(source: string, blob: Blob): AsyncGenerator<Received> {
  const bytes = await blob
    .slice(0, MOST_BYTES * 8)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return yield { source, fault: { code: 'handIn.unreadable' } };
  const text = decodeText(new Uint8Array(bytes));
  const codes = /^\s*\{/.test(text) ? [] : text.split(/FACEUP(?=\d+\.)/).slice(1);
  if (blob.size > (codes.length > 1 ? bytes.byteLength : MOST_BYTES))
    yield { source, fault: { code: 'handIn.tooBig' } };
  else if (codes.length === 0) yield await receive(source, async () => text);
  else
    for (const [index, code] of codes.entries())
      yield await receive(codes.length > 1 ? `${source} (${index + 1})` : source, () =>
        unpack(code),
      );
}
