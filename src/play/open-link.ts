import { gameIdOf, parseRecord, writeRecord, type GameRecord } from '../core/record.ts';
import { loadSeating } from '../games/optional-parts.ts';
import { GAME_IDS, loadParts, type LoadedParts } from '../session/game-parts.ts';
import { pathTo } from '../site/browser/links.ts';
import type { Seating } from '../site/game-ui.ts';
import type { Locale } from '../site/language/locale.ts';
import type { GameAssets } from '../session/assets.ts';
import { recordForFriends, tableForFriends } from './friends-table.ts';
import { dealOf, writeLinkGame } from './link-games.ts';
import { recordToOpenInstead } from './matches.ts';
import { withSeed } from './new-game.ts';
import type { Link } from './read-link.ts';

export interface LoadedGame extends LoadedParts {
  assets: GameAssets;
  seating?: Seating;
  link: string;
  /** The same table before any move or change, to show until the link has been played. */
  emptyRecord: string;
  /** The link's own record, if an unfinished match was opened in its place. */
  blockedRecord?: GameRecord;
}

const assetsById = new Map<string, GameAssets>();

export async function loadAssets(locale: Locale, id: string): Promise<GameAssets> {
  const assets =
    assetsById.get(id) ??
    ((await (await fetch(pathTo(locale, 'games', `${id}.json`))).json()) as GameAssets);
  assetsById.set(id, assets);
  return assets;
}

/** Loads the game that a record names. It throws a Refusal if there is none. */
export async function openLink(
  locale: Locale,
  { record: text, byLink }: Link,
): Promise<LoadedGame> {
  const id = gameIdOf(text, GAME_IDS);
  const [parts, assets, seating] = await Promise.all([
    loadParts(id),
    loadAssets(locale, id),
    loadSeating(id),
  ]);
  const seeded = withSeed(text);
  const { record: linked } = parseRecord(parts.game, seeded);
  const reseated = byLink ? recordForFriends(parts.game, seating, linked) : undefined;
  const requested = reseated ?? linked;
  const match = recordToOpenInstead(parts.game, requested);
  const record = match ?? requested;
  const link = record === linked ? seeded : writeRecord(record);
  if (byLink) {
    const sharesSeat = tableForFriends(parts.game, seating, record).change === 'seats';
    writeLinkGame(dealOf(record), { sharesSeat });
  }
  const differs =
    match?.match && (!requested.match || requested.moves.join() !== match.moves.join());
  const emptyRecord = writeRecord({ ...record, moves: [], changes: undefined, at: undefined });
  return {
    ...parts,
    assets,
    seating,
    link,
    emptyRecord,
    blockedRecord: differs ? requested : undefined,
  };
}
