import { LANGS, storedLang } from '../../core/lang.ts';
import type { TournamentGame } from '../../classroom/tournament/games.ts';
import { fileSyntaxOf } from '../../languages/file-syntaxes.ts';
import { declarationOf } from '../../languages/file/tree.ts';
import type { Locale } from '../../site/language/locale.ts';
import type { Starter } from '../../studio/content.ts';
import { PUBLISHED } from '../games.ts';
import { exists, memoize } from './files.ts';
import { readStarters, starterOf } from './starters.ts';
import { listTasks } from './tasks.ts';
import { pathInLang, translatedFile } from './translated-file.ts';

const hasTurnAndWinner = ({ source, lang }: Starter): boolean =>
  ['turn', 'winner'].every((name) => declarationOf(fileSyntaxOf(lang).parse(source), name));

function lessonGames(locale: Locale): Starter[] {
  const lessons = listTasks().filter(({ kind }) => kind === 'strategy');
  return LANGS.flatMap((lang) =>
    lessons
      .filter(({ id }) => exists(pathInLang(`make/${id}/start`, lang)))
      .map(({ id }) =>
        starterOf(id, translatedFile(`make/${id}`, 'start', locale, lang), storedLang(lang)),
      ),
  );
}

/** The starters, the strategy lessons' games and the published games that computers can play. */
export const readTournamentGames = memoize((locale: Locale): TournamentGame[] => {
  const starters = LANGS.flatMap((lang) => readStarters(locale, lang));
  const published = PUBLISHED.map(({ id, source, lang }) => starterOf(`game-${id}`, source, lang));
  const games = new Map<string, TournamentGame>();
  for (const file of [...starters, ...lessonGames(locale), ...published].filter(hasTurnAndWinner)) {
    const { id, title, about, source, lang = 'javascript' } = file;
    const game = games.get(id) ?? { id, title, about, sources: {} };
    games.set(id, { ...game, sources: { ...game.sources, [lang]: source } });
  }
  // Two lessons may be about one game, and a lesson about a starter's.
  return [...games.values()].filter(
    ({ id, title }, index, all) =>
      id.startsWith('game-') || all.findIndex((other) => other.title === title) === index,
  );
});
