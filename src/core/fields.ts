import { Refusal } from './message.ts';
import { decode, plain } from './text.ts';

// The one reader of links: of records, of homework, and of whatever reaches the 404 page.

export const MAX_BYTES = 200_000;

/** A key and its value, still as typed. */
export type Field = [key: string, value: string];

/** We encode an `=` inside a value, so `%26` before a bare `key=` was once an `&`. */
const BETWEEN_FIELDS = /[&＆](?:amp(?:;|%3B))*|%26(?:amp(?:;|%3B))*(?=\w+=)/i;
/** What chat programs add to the end of a link, as if it had no fragment. */
const CHAT_TAIL = /(?:\?\w+|&(?:openExternalBrowser|fbclid|utm_\w+))=.*/;

export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}

function dropSentenceEnd(text: string): string {
  const ending = /(?:[\s.。．)）]|%E3%80%82|%EF%BC%89)$/i;
  for (let found; (found = ending.exec(text.slice(-9)));) text = text.slice(0, -found[0].length);
  return text;
}

/** What follows the address, if the text is a whole link. Its `#` may have been encoded. */
export function dropAddress(text: string): string {
  const hash = text.search(/[#＃]/);
  const looksLikeLink = /^\W*(\w+:\/\/|[^=＝&]*[/?])/.test(text);
  if (hash >= 0 && (looksLikeLink || !/[=＝]/.test(text.slice(0, hash))))
    return text.slice(hash + 1);
  return text.replace(/^(?:(?!%3D)[^=＝&])*(?:[/?]|%23)/i, '').replace(/^[(（]/, '');
}

/** Cuts a record, or a link that holds one, into its fields. */
export function readFields(typed: string): Field[] {
  let text = dropAddress(typed.trim()).replace(CHAT_TAIL, '');
  // Some programs encode the whole record once more.
  if (!/[=＝&]/.test(text)) text = dropAddress(decode(text)).replace(CHAT_TAIL, '');
  text = dropSentenceEnd(text);
  const bytes = countBytes(text);
  if (bytes > MAX_BYTES) throw new Refusal('error.tooLong', { bytes, most: MAX_BYTES });

  return text
    .split(BETWEEN_FIELDS)
    .filter((part) => part.trim() !== '')
    .map((part): Field => {
      const [, key, value] = /^(.*?)(?:[=＝]|%3D)(.*)/is.exec(part) ?? [];
      if (key === undefined) throw new Refusal('error.noEquals', { text: plain(part) });
      return [plain(key), value.trim()];
    })
    .filter(([, value]) => plain(value) !== '');
}
