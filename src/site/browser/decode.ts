/** The text of a file as Windows saves it too: with a byte-order mark, or in UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

/** Whether decoded text came from a file in some other encoding, or one that is not text. */
export const isGarbled = (text: string): boolean => /\uFFFD|\0/.test(text);
