import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import es from 'eslint-plugin-es-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { KIT } from './src/languages/kit-names.ts';
import { TOO_NEW } from './tests/slow/oldest-browsers.ts';

// Imports point one way: a folder may import only from the rows below its own.
const LAYERS = [
  ['pages'],
  ['build', 'cli'],
  ['classroom', 'rooms', 'relay'],
  ['course/make'],
  ['studio'],
  ['play'],
  ['course'],
  ['inspector'],
  ['session'],
  ['sandbox/worker'],
  ['game-file'],
  ['games', 'sandbox', 'seats'],
  ['languages'],
  ['chart'],
  ['site', 'offline'],
  ['storage'],
  ['engine'],
  ['core'],
];

const NO_LANGUAGE = {
  regex: '/languages/(javascript|python)/',
  message: 'Only its own folder knows a language. See "Students\' code" in docs/sandbox.md.',
};

/** @type {(folder: string, ...more: object[]) => object} */
function importRule(folder, ...more) {
  const depth = LAYERS.findIndex((row) => row.includes(folder));
  const barred = LAYERS.slice(0, depth + 1)
    .flat()
    .filter((other) => other !== folder && !(folder === 'cli' && other === 'build'));
  // The inspector works on any game, and so knows none.
  if (folder === 'inspector') barred.push('games');
  const pattern = {
    regex: `^(\\.\\./)+(${barred.join('|')})/`,
    message: 'See "Folders" in docs/architecture.md.',
  };
  const patterns = [pattern, ...more];
  // The build compiles and lists the site's own rules, which are TypeScript.
  if (folder !== 'build' && folder !== 'languages') patterns.push(NO_LANGUAGE);
  return { 'no-restricted-imports': ['error', { patterns }] };
}

const NO_RULE_CALLS = {
  regex: '/rules/',
  allowImportNamePattern: '^[A-Z]',
  message: 'A board takes only types and constants from rules/. Work the rest out in picture.ts.',
};

/** The globals that hold the one instance of an interface. */
const INSTANCES = {
  Crypto: 'crypto',
  Document: 'document',
  Navigator: 'navigator',
  Performance: 'performance',
  Window: 'window',
};
const message = 'One of the browsers in src/build/browsers.ts lacks it.';
const NEW_GLOBALS = TOO_NEW.filter(([owner]) => owner === 'Window').map(([, name]) => ({
  name,
  message,
}));
const STORAGE_GLOBALS = ['localStorage', 'sessionStorage', 'indexedDB'].map((name) => ({
  name,
  message: 'Use the functions of src/storage/.',
}));
const NEW_PROPERTIES = TOO_NEW.map(([owner, member]) => ({
  object: INSTANCES[owner] ?? owner,
  property: member.replace('_static', ''),
  message,
}));

export default defineConfig(
  globalIgnores([
    'dist',
    'lib',
    '.astro',
    '.cache',
    'test-results',
    'content/games',
    'tests/cases',
  ]),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte,astro}'],
    // Its script is inline, and so can hold no types.
    ignores: ['src/pages/_Class.astro/*'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // What a browser runs must be in the oldest that we support. Those have the 2023 language.
    files: ['src/**/*.{ts,js,svelte}'],
    ignores: ['src/{build,cli,pages,relay}/**'],
    extends: [es.configs['flat/restrict-to-es2023']],
    rules: {
      'no-restricted-globals': ['error', ...NEW_GLOBALS, ...STORAGE_GLOBALS],
      'no-restricted-properties': ['error', ...NEW_PROPERTIES],
    },
  },
  { files: ['src/storage/**'], rules: { 'no-restricted-globals': ['error', ...NEW_GLOBALS] } },
  // A later entry wins, so a folder's row must come after that of the folder round it.
  LAYERS.flat()
    .reverse()
    .map((folder) => ({ files: [`src/${folder}/**`], rules: importRule(folder) })),
  {
    files: ['src/games/{duel,blackjack,banqi,cards}/ui/**'],
    rules: importRule('games', NO_RULE_CALLS),
  },
  {
    // The site calls a starter's functions, and gives it the kit.
    files: ['content/{starters,make}/**'],
    languageOptions: {
      globals: Object.fromEntries(Object.keys(KIT).map((name) => [name, 'readonly'])),
    },
    rules: {
      curly: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { varsIgnorePattern: '^[a-z]', argsIgnorePattern: '^moves$' },
      ],
    },
  },
  {
    // A machine is pure, and its rules are read by beginners.
    files: ['src/games/*/rules/*', 'src/games/*/{machine,wiring}.ts'],
    rules: {
      curly: 'error',
      'no-restricted-globals': [
        'error',
        'Date',
        'window',
        'document',
        'performance',
        ...NEW_GLOBALS,
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        ...NEW_PROPERTIES,
      ],
    },
  },
);
