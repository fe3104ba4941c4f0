import { readFileSync, statSync } from 'node:fs';
import type { StoredLang } from '../core/lang.ts';
import { Refusal } from '../core/message.ts';
import { langOfFile, MAX_BYTES_SAVED, textOfFile, tooLarge } from '../game-file/file-text.ts';

export const CLI_STRINGS = {
  'cli.unreadable': 'The file {path} cannot be read: {why}',
  'cli.seats':
    'This game has {seats} {seats:seat|seats}, so name {seats} {seats:player|players}, and not {given}.',
};

export function bytesOf(path: string): Uint8Array {
  try {
    const { size } = statSync(path);
    if (size > MAX_BYTES_SAVED) throw tooLarge(size);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('cli.unreadable', { path, why: (error as Error).message });
  }
}

/** A game's or a player's file. It throws a Refusal. */
export function readCodeFile(path: string): { source: string; lang: StoredLang } {
  const source = textOfFile(bytesOf(path));
  return { source, lang: langOfFile(path, source) };
}
