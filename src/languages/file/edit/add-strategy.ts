import type { FileSyntax } from '../tree.ts';

/** A game's file with a first `strategy` at its end. */
export const withStrategy = (source: string, comment: string, syntax: FileSyntax): string =>
  `${source.trimEnd()}${syntax.gap}${syntax.commentSign} ${comment}\n${syntax.strategyStub}\n`;
