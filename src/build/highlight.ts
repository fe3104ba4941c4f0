import { createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import typescript from 'shiki/langs/typescript.mjs';

/** The letter for each kind of token. The code panel colours by letter, in light and dark. */
const KINDS = {
  k: [
    'keyword.control',
    'storage',
    'constant.language',
    'keyword.operator.new',
    'keyword.operator.expression',
  ],
  s: ['string', 'constant.numeric'],
  c: ['comment'],
  t: ['entity.name.type', 'support.type'],
  f: ['entity.name.function'],
};
const letters = ['.', ...Object.keys(KINDS)];

// Shiki deals in colours, so each letter travels as a made-up one.
const highlighter = createHighlighterCoreSync({
  engine: createJavaScriptRegexEngine(),
  langs: [typescript],
  themes: [
    {
      name: 'kinds',
      fg: '#000000',
      settings: Object.values(KINDS).map((scope, index) => ({
        scope,
        settings: { foreground: `#00000${index + 1}` },
      })),
    },
  ],
});

/** For each line, one letter for each of its characters. */
export function kindsOf(source: string): string[] {
  const options = { lang: 'typescript', theme: 'kinds', tokenizeTimeLimit: 0 };
  return highlighter
    .codeToTokensBase(source, options)
    .map((line) =>
      line
        .map(({ content, color }) => letters[Number(color?.at(-1) ?? 0)].repeat(content.length))
        .join(''),
    );
}
