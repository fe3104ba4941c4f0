import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

// Left alone, the bundler cuts a lesson's script into some forty pieces, which costs a tenth more
// to download. Each group takes its files and all that they import. Earlier ones choose first.

const GAMES = new URL('../games/', import.meta.url);
const folders = readdirSync(GAMES).filter((name) => !name.includes('.'));
const isGame = (folder: string): boolean => existsSync(new URL(`${folder}/game.ts`, GAMES));

const GROUPS: [name: string, test: RegExp][] = [
  ['basics', /src\/site\/\w+\/(links|storage|owner|show-owner)\.ts|course\/progress/],
  // The service worker stores a file of this name only once it is used.
  ['on-demand', /jschardet/],
  ['on-demand-mqtt', /node_modules\/mqtt\//],
  ['on-demand-keys', /@noble\//],
  // No island that awaits its game as it loads may be in here: the game would wait for it in turn.
  [
    'inspector',
    /inspector\/Inspector|session\/(session|address-bar)|course\/LessonView|preload-helper|core\/random|games\/parts|rules\/shuffle|MoveBar|@astrojs\/svelte/,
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

/** Svelte's bindings for forms, sizes and styles, and its custom elements, which would otherwise come along with the rest of it. No lesson opens on one. */
const FORMS = {
  name: 'forms',
  test: /svelte\/.*\/(bindings\/(select|input|size|universal)|css-props|custom-element|legacy-client)\.js/,
  includeDependenciesRecursively: false,
};

export const chunkGroups = [FORMS, ...GROUPS.map(([name, test]) => ({ name, test }))].map(
  (group, index) => ({ ...group, priority: 99 - index }),
);

/** Rooms are of no use with no network, so their scripts are named for the offline pack to leave out. */
export const scriptName = ({ moduleIds }: { moduleIds: string[] }): string =>
  moduleIds.some((id) => id.includes('/src/rooms/'))
    ? 'assets/on-demand-room.[hash].js'
    : 'assets/[name].[hash].js';

/** In place of Vite's own, most of whose 0.7 kB is for stylesheets: Astro has put those in the page. */
const preloader = readFileSync(new URL('../site/browser/preload.js', import.meta.url), 'utf8');

/**
 * Only a game, with its board, is fetched together with what it imports. A list for every other
 * part would weigh on each lesson. It is a plugin, since Astro overwrites the plain setting.
 */
export function fewerPreloads(): Plugin {
  const resolveDependencies = (chunk: string, imported: string[]): string[] =>
    /\/game\./.test(chunk) ? imported : [];
  return {
    name: 'faceup:fewer-preloads',
    enforce: 'pre',
    config: () => ({ build: { modulePreload: { resolveDependencies } } }),
    load: { filter: { id: /^\0vite\/preload-helper/ }, order: 'pre', handler: () => preloader },
  };
}

/** What the bundler must be told before it will keep `FORMS` off a page that has none. */
export function formsApart(): Plugin {
  return {
    name: 'faceup:forms-apart',
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    transform: { filter: { id: FORMS.test }, handler: () => ({ moduleSideEffects: false }) },
  };
}
