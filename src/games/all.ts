import type { Game } from '../core/game.ts';

/** Every game at once, with no UI: for the build and the command line. */
export const GAMES = Object.values(
  import.meta.glob<Game>('./*/game.ts', { import: 'game', eager: true }),
);

export const gameNamed = (id: string): Game => GAMES[GAMES.findIndex((game) => game.id === id)];
