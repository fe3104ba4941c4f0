import { langOfFile, MAX_BYTES_SAVED, textOfFile, tooLarge } from '../../game-file/file-text.ts';
import type { MatchFile } from '../../sandbox/worker/matches.ts';

/** A game's or a player's file that someone has chosen. It throws a Refusal. */
export async function readCodeFile(file: File): Promise<MatchFile> {
  if (file.size > MAX_BYTES_SAVED) throw tooLarge(file.size);
  const source = textOfFile(new Uint8Array(await file.arrayBuffer()));
  return { source, lang: langOfFile(file.name, source) };
}
