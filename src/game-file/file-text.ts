import { countBytes } from '../core/fields.ts';
import type { StoredLang } from '../core/lang.ts';
import { Refusal } from '../core/message.ts';
import { decodeText, isGarbled } from '../site/browser/decode.ts';

export const MAX_BYTES = 100_000;

/** UTF-16 with Windows line ends can take four times the room of the same text. */
export const MAX_BYTES_SAVED = 4 * MAX_BYTES;

export const tooLarge = (bytes: number): Refusal =>
  new Refusal('file.tooLarge', { kB: Math.ceil(bytes / 1000), most: MAX_BYTES / 1000 });

export function requireSmall(source: string): void {
  const bytes = countBytes(source);
  if (bytes > MAX_BYTES) throw tooLarge(bytes);
}

const JAVASCRIPT_GAME =
  /\b(const|let|var)\s+(machine|strategy)\b|\bfunction\s+(start|show|strategy)\b/;
const PYTHON_GAME = /^machine\s*[:=]|^def\s+(start|show|strategy)\b/m;

/** An editor or a chat program may have renamed a file, so its name decides only where its text does not. */
export function langOfFile(name: string, text: string): StoredLang {
  const [isJavaScript, isPython] = [JAVASCRIPT_GAME, PYTHON_GAME].map((form) => form.test(text));
  const decides = isJavaScript !== isPython;
  return (decides ? isPython : /\.py(\.txt)?$/i.test(name)) ? 'python' : undefined;
}

/** `.ts` holds plain JavaScript too. Windows would run a `.js` file, and mail programs refuse one. */
export const extensionOf = (lang: StoredLang): string => (lang === 'python' ? 'py' : 'ts');

/** The text of a game's file, which may still have mistakes. It throws a Refusal for a file of another kind. */
export function textOfFile(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const looksLikeGame = JAVASCRIPT_GAME.test(text) || PYTHON_GAME.test(text);
  // A word processor's file may quote a whole game.
  if (!looksLikeGame || /^\s*(\{\\rtf|<|\{\s*")|\0/.test(text)) throw new Refusal('file.notAGame');
  const line = text.split('\n').findIndex(isGarbled) + 1;
  if (line > 0) throw new Refusal('file.notUtf8', { line });
  requireSmall(text);
  return text;
}
