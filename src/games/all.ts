import type { Game } from '../engine/game.ts';
import { loadGame, type Written } from '../engine/load-game.ts';

const written = import.meta.glob<Written>('./*/game.ts', {
  import: 'game',
  eager: true,
});

/** Every game at once, with no UI: for the build, the command line and workers. */
export const GAMES = Object.values(written).map(loadGame);

export const gameNamed = (id: string): Game => GAMES[GAMES.findIndex((game) => game.id === id)];
