import type { Component } from 'svelte';
import published from 'virtual:published';
import type { Definition } from '../core/definition.ts';
import { loadCheckedGame, type GameInfo } from '../engine/game.ts';
import type { BoardProps, GameParts } from '../site/game-ui.ts';
import type { NewBackend } from './backend.ts';

// A game is found by its folder, and loaded only by the pages that show it.
const games = import.meta.glob<Definition>('../games/*/game.ts', { import: 'game' });
const boards = import.meta.glob<GameParts['Board']>('../games/*/ui/Board.svelte', {
  import: 'default',
});

export const GAME_IDS = [
  ...Object.keys(games).map((path) => path.split('/')[2]),
  ...Object.keys(published),
];

/** The text of a game in content/games/. Any other game has none. */
export async function publishedCode(id: string): Promise<Pick<GameInfo, 'source' | 'lang'>> {
  return Object.hasOwn(published, id) ? published[id]() : {};
}

export interface LoadedParts extends GameParts {
  /** A game file has one. It comes with the game, so that other lessons do not load it. */
  newBackend?: NewBackend;
}

async function loadPublished(id: string): Promise<LoadedParts> {
  const [{ source, lang, machine }, { fileInfo }, { default: Board }, { FileBackend }] =
    await Promise.all([
      published[id](),
      import('../game-file/file-info.ts'),
      import('../game-file/table/Board.svelte'),
      import('./file-backend.svelte.ts'),
    ]);
  return {
    game: { ...fileInfo(id, source, machine), lang },
    Board: Board as Component<BoardProps>,
    newBackend(client, text) {
      const backend = new FileBackend(client, lang, { id, source });
      // The build has no workers, so a page comes with an empty table.
      if (!import.meta.env.SSR) void backend.open(text);
      return backend;
    },
  };
}

export async function loadParts(id: string): Promise<LoadedParts> {
  if (Object.hasOwn(published, id)) return loadPublished(id);
  const [definition, Board] = await Promise.all([
    games[`../games/${id}/game.ts`](),
    boards[`../games/${id}/ui/Board.svelte`](),
  ]);
  return { game: loadCheckedGame(definition), Board };
}

/** For an island to await before it renders: every game while building, one in the browser. */
export async function loadPartsForPage(): Promise<Record<string, LoadedParts>> {
  const ids = import.meta.env.SSR ? GAME_IDS : [document.documentElement.dataset.game ?? ''];
  const parts = await Promise.all(ids.map(loadParts));
  return Object.fromEntries(parts.map((part) => [part.game.id, part]));
}
