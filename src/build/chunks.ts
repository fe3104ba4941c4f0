import { existsSync, readdirSync } from 'node:fs';
import type { Plugin } from 'vite';

// Left alone, the bundler cuts a lesson's script into some forty pieces, which costs a tenth more
// to download. Each group takes its files and all that they import. Earlier ones choose first.

const GAMES = new URL('../games/', import.meta.url);
const folders = readdirSync(GAMES).filter((name) => !name.includes('.'));
const isGame = (folder: string): boolean => existsSync(new URL(`${folder}/game.ts`, GAMES));

const GROUPS: [name: string, test: RegExp][] = [
  [
    'basics',
    /src\/site\/\w+\/(links|storage|locale|translate)\.ts|course\/progress|preload-helper/,
  ],
  // No island that awaits its game as it loads may be in here: the game would wait for it in turn.
  [
    'inspector',
    /inspector\/Inspector|session\/(session|address-bar)|course\/\w+Box|core\/(random|game)|games\/parts|rules\/shuffle|MoveBar|@astrojs\/svelte/,
  ],
  // A folder that games share, and then each game with its board.
  ...folders
    .filter((folder) => !isGame(folder))
    .map((folder): [string, RegExp] => [
      folder,
      new RegExp(`src/games/${folder}/(rules/|ui/(?!\\w+Picker)|(notation|shoe|picture)\\.ts)`),
    ]),
  ...folders
    .filter(isGame)
    .map((folder): [string, RegExp] => [
      folder,
      new RegExp(`src/games/${folder}/(game\\.ts|ui/Board)`),
    ]),
];

export const chunkGroups = GROUPS.map(([name, test], index) => ({
  name,
  test,
  priority: 99 - index,
}));

/**
 * Only a game and its board are fetched together with what they import. A list for every other
 * part would weigh on each lesson. It is a plugin, since Astro overwrites the plain setting.
 */
export function fewerPreloads(): Plugin {
  const resolveDependencies = (chunk: string, imported: string[]): string[] =>
    /\/(game|Board)\./.test(chunk) ? imported : [];
  return {
    name: 'faceup:fewer-preloads',
    config: () => ({ build: { modulePreload: { resolveDependencies } } }),
  };
}
