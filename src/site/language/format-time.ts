import { LOCALES, type Locale } from './locale.ts';

export function formatTime(locale: Locale, time: number): string {
  return new Intl.DateTimeFormat(LOCALES[locale].tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  }).format(time);
}
