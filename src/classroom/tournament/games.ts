import { fingerprintOf } from '../../core/fingerprint.ts';
import { withoutLang, type Lang } from '../../core/lang.ts';
import { Refusal, unlessRefused } from '../../core/message.ts';
import type { PlayerTask } from '../../course/make/player-task.ts';
import { taskWorkId } from '../../course/make/task.ts';
import { langOfFile } from '../../game-file/file-text.ts';
import type { MatchFile } from '../../sandbox/worker/matches.ts';
import { pathTo } from '../../site/browser/links.ts';
import type { Locale } from '../../site/language/locale.ts';
import type { Translate } from '../../site/language/translate.ts';
import { unpack } from '../../studio/link.ts';
import type { Homework, HomeworkItem } from '../homework.ts';

// "Write a player" is a homework item, for one of the site's games or for one that the link carries.

/** A game's file in each language that has one. They play alike. */
export interface TournamentGame {
  id: string;
  title: string;
  about: string;
  sources: Partial<Record<Lang, string>>;
}

const TRIAL_GAMES = 12;

/** The name that a player for a game has among the studio's tasks. */
export const playerTaskId = (game: string): string => `player.${game}`;

/** The game, if this is the id of a player's item or work. */
export const gameIdIn = (item: string): string | undefined =>
  /^make:player\.(.+)$/.exec(withoutLang(item))?.[1];

export const playerPath = (locale: Locale, game: string): string =>
  `${pathTo(locale, 'homework', 'player')}?game=${game}`;

export function playerItem(
  locale: Locale,
  game: Pick<TournamentGame, 'id' | 'title'>,
  t: Translate,
): HomeworkItem {
  return {
    id: taskWorkId(playerTaskId(game.id)),
    title: t('entry.title', { game: game.title }),
    group: t('entry.group'),
    href: playerPath(locale, game.id),
    core: false,
    needs: 'answer',
  };
}

/** The game that a homework's link carries. */
export function ownGameOf(homework?: Homework): TournamentGame | undefined {
  const { code, title = '' } = homework?.game ?? {};
  const source = code && unlessRefused(() => unpack(code));
  if (!source) return undefined;
  const id = `own-${fingerprintOf(source).slice(0, 8)}`;
  return { id, title, about: '', sources: { [langOfFile('', source) ?? 'javascript']: source } };
}

/** The site's items, and the one for the homework's own game. */
export function withOwnGame(
  items: HomeworkItem[],
  homework: Homework | undefined,
  locale: Locale,
  t: Translate,
): HomeworkItem[] {
  const game = ownGameOf(homework);
  return game ? [...items, playerItem(locale, game, t)] : items;
}

/** Undefined if there is no such game. It throws a Refusal if the site's games cannot be fetched. */
export async function loadGame(
  id: string,
  locale: Locale,
  homework?: Homework,
): Promise<TournamentGame | undefined> {
  const own = ownGameOf(homework);
  if (own?.id === id) return own;
  try {
    const response = await fetch(pathTo(locale, 'homework', 'games.json'));
    return ((await response.json()) as TournamentGame[]).find((game) => game.id === id);
  } catch {
    throw new Refusal('edit.notLoaded');
  }
}

/** The file that referees every entry, whatever that is written in. */
export const rulesOf = ({ sources }: TournamentGame): MatchFile =>
  sources.javascript
    ? { source: sources.javascript }
    : { source: sources.python ?? '', lang: 'python' };

/** An entry counts as done if it plays a few games without a fault. */
export const entryTask = (game: TournamentGame): PlayerTask => ({
  game: rulesOf(game),
  opponent: { kind: 'random' },
  games: TRIAL_GAMES,
  wins: 0,
  losses: TRIAL_GAMES,
});
