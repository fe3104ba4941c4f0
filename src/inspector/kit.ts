import type { Arrow } from '../core/arrows.ts';
import type { Locale } from '../site/language/locale.ts';
import type { Strings } from '../site/language/translate.ts';

export const PANELS = ['chart', 'transitions', 'code', 'data'] as const;
export type Panel = (typeof PANELS)[number];

/** What the build works out for one game in one language, so that the page need not. */
export interface Kit {
  game: string;
  locale: Locale;
  strings: Strings;
  chart: Chart;
  /** By a rule's name, `guard:name`, `action:name` or `choiceName(arrow)`. */
  listings: Record<string, Listing>;
  arrowLines: Record<string, ArrowLines>;
}

/** A piece of real source. `kinds` has a letter for each character of `text`, to colour it. */
export interface Listing {
  file: string;
  line: number;
  text: string;
  kinds: string;
  params?: [name: string, line: number][];
  /** All that a rule may return, where its type lists them. */
  choices?: string[];
}

export interface ArrowLines {
  line: number;
  lastLine: number;
  guardLine: number;
}

export type Box = [x: number, y: number, width: number, height: number];

export interface Chart {
  viewBox: number[];
  states: { id: string; label: string; box: Box }[];
  /** `tip` is the arrowhead's x, y and angle. */
  arrows: { id: string; label: string; box: Box; path: string; tip: number[] }[];
}

/** Names the lines of machine.ts that hold an arrow and those tried beside it. */
export function choiceName({ from, event }: Arrow): string {
  return `machine:${from}.${event ?? ''}`;
}

export function arrowLabel({ id }: Arrow): string {
  return `arrow.${id.replace('*', 'any')}`;
}
