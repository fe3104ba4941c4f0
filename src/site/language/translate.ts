import type { Message, Value } from '../../core/message.ts';
import { LOCALES, type Locale } from './locale.ts';

export type Strings = Record<string, string>;

export interface Translate {
  (what: string | Message, values?: Message['values']): string;
  /** A string that need not exist. */
  find(code: string): string | undefined;
}

/** Turns codes into sentences. A code with no string shows as itself, so a gap is plain to see. */
export function translator(locale: Locale, strings: Strings): Translate {
  const numbers = new Intl.NumberFormat(LOCALES[locale].tag);

  function show(value: Value): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return numbers.format(value);
    return Array.isArray(value) ? value.map(show).join(strings['list.comma']) : t(value);
  }

  function t(what: string | Message, given?: Message['values']): string {
    const { code, values = {} } = typeof what === 'string' ? { code: what, values: given } : what;
    return (strings[code] ?? code).replace(/\{(\w+)\}/g, (slot, name: string) =>
      name in values ? show(values[name]) : slot,
    );
  }
  return Object.assign(t, { find: (code: string) => strings[code] });
}
