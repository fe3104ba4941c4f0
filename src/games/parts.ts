import type { Game } from '../core/game.ts';
import type { ArrangeComponent, GameParts } from '../site/game-ui.ts';

// A game is found by its folder, and loaded only by the pages that show it.
const games = import.meta.glob<Game>('./*/game.ts', { import: 'game' });
const boards = import.meta.glob<GameParts['Board']>('./*/ui/Board.svelte', { import: 'default' });
const arrangers = import.meta.glob<ArrangeComponent>('./*/ui/Arrange.svelte', {
  import: 'default',
});

export const GAME_IDS = Object.keys(games).map((path) => path.split('/')[1]);

const loadGame = (id: string): Promise<Game> => games[`./${id}/game.ts`]();

export async function loadParts(id: string): Promise<GameParts> {
  const [game, Board] = await Promise.all([loadGame(id), boards[`./${id}/ui/Board.svelte`]()]);
  return { game, Board };
}

export async function loadArrange(id: string): Promise<ArrangeComponent | undefined> {
  return arrangers[`./${id}/ui/Arrange.svelte`]?.();
}

/** For an island to await before it renders: every game while building, one in the browser. */
export async function loadPartsForPage(): Promise<Record<string, GameParts>> {
  const ids = import.meta.env.SSR ? GAME_IDS : [document.documentElement.dataset.game ?? ''];
  const parts = await Promise.all(ids.map(loadParts));
  return Object.fromEntries(parts.map((part) => [part.game.id, part]));
}
