import { Refusal } from './message.ts';
import { decode, plain } from './text.ts';

export const MAX_BYTES = 200_000;

/** A key and its value, still as typed. */
export type Field = [key: string, value: string];

export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}

function dropSentenceEnd(text: string): string {
  const ending = /(?:[\s.。．)）]|%E3%80%82|%EF%BC%89)$/i;
  for (let found; (found = ending.exec(text.slice(-9)));) text = text.slice(0, -found[0].length);
  return text;
}

/** What follows the address, if the text is a whole link. */
function dropAddress(text: string): string {
  const hash = text.search(/[#＃]/);
  const looksLikeLink = /^\W*(\w+:\/\/|[^=＝&]*[/?])/.test(text);
  if (hash >= 0 && (looksLikeLink || !/[=＝]/.test(text.slice(0, hash))))
    return text.slice(hash + 1);
  return text.replace(/^[^=＝&]*(?:[/?]|%23)/, '').replace(/^[(（]/, '');
}

/** Cuts a record, or a link that holds one, into its fields. */
export function readFields(typed: string): Field[] {
  let text = dropAddress(typed.trim());
  // Some programs encode the whole record once more.
  if (!/[=＝]/.test(text)) text = dropAddress(decode(text));
  text = dropSentenceEnd(text);
  const bytes = countBytes(text);
  if (bytes > MAX_BYTES) throw new Refusal('error.tooLong', { bytes, most: MAX_BYTES });

  return text
    .split(/&amp;|[&＆]/i)
    .filter((part) => part.trim() !== '')
    .map((part): Field => {
      const equals = part.search(/[=＝]/);
      if (equals < 0) throw new Refusal('error.noEquals', { text: plain(part) });
      return [plain(part.slice(0, equals)), part.slice(equals + 1).trim()];
    })
    .filter(([, value]) => plain(value) !== '');
}
