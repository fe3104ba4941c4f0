import type { FileGame } from '../../game-file/file-game.ts';
import { openFile } from '../../game-file/open-file.ts';
import { sampleTable } from '../../game-file/sample-table.ts';
import { leavesOf, type Part } from '../../game-file/table/parts.ts';
import { tableFigure } from '../../game-file/table/table-figure.ts';
import { dataUrlOf } from '../../site/figures/figure.ts';
import type { Locale } from '../../site/language/locale.ts';
import { translator } from '../../site/language/translate.ts';
import type { Thumbnails } from '../../studio/content.ts';
import { fileStrings } from '../file-strings.ts';
import { PUBLISHED } from '../games.ts';
import { memoize } from './files.ts';
import { readStarters } from './starters.ts';

const MOVES_PICTURED = 40;

/** Words and buttons would be too small to read, so they are left out of a table that has more. */
function mainParts(parts: Part[]): Part[] {
  const kept = leavesOf(parts).filter((part) => part.part !== 'text' && !('label' in part));
  return kept.some((part) => 'items' in part || 'cells' in part) ? kept : parts;
}

/** Each is drawn from its game, after some random moves. */
export const readThumbnails = memoize(async (locale: Locale): Promise<Thumbnails> => {
  const t = translator(locale, fileStrings(locale));
  const draw = (game: FileGame): string =>
    dataUrlOf(tableFigure(mainParts(sampleTable(game, MOVES_PICTURED)), t, true));
  const starters = readStarters(locale).map(
    async ({ id, source }) => [id, draw((await openFile(source)).game)] as const,
  );
  return {
    starters: Object.fromEntries(await Promise.all(starters)),
    published: Object.fromEntries(PUBLISHED.map(({ id, game }) => [id, draw(game)])),
  };
});
