import { writeRecord } from '../../core/record.ts';
import { GAMES } from '../../games/all.ts';
import type { Start } from '../../play/new-game.ts';
import type { Locale } from '../../site/locale.ts';
import { translatorFor } from '../strings.ts';

/** Every way to begin a game on the play page. */
export function readStarts(locale: Locale): Start[] {
  // Games with tables come first, since the first way to begin is the page's default.
  return GAMES.toSorted((a, b) => Number(!a.tables) - Number(!b.tables)).flatMap(({ id, tables }) => {
    const t = translatorFor(locale, id);
    const start = (name: string, strings: string, settings = {}): Start => ({
      id: name,
      game: t('game.name'),
      name: t(`${strings}.name`),
      about: t(`${strings}.about`),
      record: writeRecord({ game: id, settings, seed: '', match: false, moves: [] }),
    });
    return tables?.map((table) => start(table, `table.${table}`, { table })) ?? [start(id, 'game')];
  });
}
