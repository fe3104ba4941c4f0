import { readFields } from '../core/fields.ts';
import { LANGS, type Lang } from '../core/lang.ts';
import { unlessRefused } from '../core/message.ts';
import { decode, encode, plain } from '../core/text.ts';
import type { Item } from '../course/all-work.ts';
import { unpackFragment } from './packed-link.ts';

/** A lesson or an exercise that can be set as homework. */
export interface HomeworkItem extends Item {
  title: string;
  group: string;
  href: string;
  core: boolean;
}

/** A homework is stored entirely in its link. */
export interface Homework {
  items: string[];
  /** A day, as 2027-01-31, or empty. */
  due: string;
  why: string;
  /** The programming language that it opens in. With `only`, no other counts. */
  lang?: Lang;
  only?: boolean;
  /** A game that is not the site's, for which students write a player. Its code is packed. */
  game?: { title: string; code: string };
}

export function writeHomework({ items, due, why, lang, only, game }: Homework): string {
  const all = {
    items: items.join(),
    due,
    why: encode(why.trim()),
    lang,
    only: lang && only && 'yes',
    title: game && encode(game.title),
    code: game?.code,
  };
  const fields = Object.entries(all).filter(([, value]) => value);
  // The version comes last, so that a chat program that trims punctuation cuts nothing off.
  return `${fields.map(([key, value]) => `${key}=${value}`).join('&')}&v=1`;
}

function readableFields(link: string): Map<string, string> {
  const fragment = unpackFragment(link);
  // A link that was cut short still gives the fields before the cut.
  const fields =
    unlessRefused(() => readFields(fragment)) ??
    unlessRefused(() => readFields(fragment.replace(/&[^&]*$/, '')));
  return new Map(fields?.reverse());
}

export function readHomework(fragment: string): Homework | undefined {
  const fields = readableFields(fragment);
  const items = fields.get('items') ?? '';
  const due = fields.get('due') ?? '';
  const why = fields.get('why') ?? '';
  const ids = [...new Set(plain(items).split(',').filter(Boolean))];
  if (ids.length === 0) return undefined;
  const lang = LANGS.find((each) => each === plain(fields.get('lang') ?? '').toLowerCase());
  const code = plain(fields.get('code') ?? '').replace(/\s/g, '');
  return {
    ...(code && { game: { title: decode(fields.get('title') ?? ''), code } }),
    items: ids,
    due: parseDay(due),
    why: decode(why.replaceAll('+', ' ')).trim(),
    ...(lang && { lang, only: /^yes$/i.test(plain(fields.get('only') ?? '')) }),
  };
}

/** The one language in which answers count, if there is one. */
export const onlyLangOf = (homework?: Homework): Lang | undefined =>
  homework?.only ? homework.lang : undefined;

/** Whether part of a link could not be read, so that a page can say so. */
export function isDamaged(fragment: string): boolean {
  if (fragment.replace('#', '') === '') return false;
  const homework = readHomework(fragment);
  const allFields = unlessRefused(() => readFields(fragment));
  return !homework || !allFields || (readableFields(fragment).has('due') && !homework.due);
}

/** The last millisecond of a day, in the reader's time zone. */
export const endOfDay = (day: string): number => new Date(`${day}T23:59:59.999`).getTime();

/** Returns a day in the form 2027-01-31, or '' if the text is not one. */
export function parseDay(text: string): string {
  const day = plain(text);
  return /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(endOfDay(day)) ? day : '';
}
