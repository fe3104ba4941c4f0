import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports point one way: a folder may import only from the rows below its own.
const LAYERS = [
  ['pages'],
  ['build', 'cli'],
  ['classroom'],
  ['play'],
  ['course'],
  ['inspector', 'games'],
  ['site', 'sandbox'],
  ['core'],
];

const importRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder && !(folder === 'cli' && other === 'build'));
    const pattern = {
      regex: `^(\\.\\./)+(${barred.join('|')})/`,
      message: 'See "Folders" in docs/architecture.md.',
    };
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
    };
  }),
);

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.cache', 'test-results']),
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
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  importRules,
  {
    // A machine is pure, and its rules are read by beginners.
    files: ['src/games/*/rules/*', 'src/games/*/{machine,wiring}.ts'],
    rules: {
      curly: 'error',
      'no-restricted-globals': ['error', 'Date', 'window', 'document', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
