import type { Code } from '../engine/code.ts';
import type { Locale } from '../site/language/locale.ts';
import type { Strings } from '../site/language/translate.ts';

/** What is read from one game's source, in one language. The build does it, so that a page need not. */
export interface Kit extends Code {
  game: string;
  locale: Locale;
  strings: Strings;
  chart: Chart;
}

export type Box = [x: number, y: number, width: number, height: number];

export interface Chart {
  viewBox: number[];
  states: { id: string; label: string; box: Box }[];
  /** `tip` is the arrowhead's x, y and angle. */
  arrows: { id: string; label: string; box: Box; path: string; tip: number[] }[];
}
