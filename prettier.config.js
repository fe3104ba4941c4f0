export default {
  singleQuote: true,
  printWidth: 100,
  plugins: ['prettier-plugin-astro', 'prettier-plugin-svelte'],
  // Students read these files in the code panel, with values beside the lines.
  overrides: [
    { files: ['src/games/*/rules/*', 'src/games/*/machine.ts'], options: { printWidth: 62 } },
  ],
};
