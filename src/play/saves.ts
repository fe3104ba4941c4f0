import * as z from 'zod/mini';
import { writeRecord } from '../core/record.ts';
import { hasTag } from '../engine/game.ts';
import type { Session } from '../session/session.svelte.ts';
import { listKeys, readItem, writeItem } from '../site/browser/storage.ts';
import { storedTime } from '../site/browser/stored-time.ts';

const VERSION = 1;
const MOST_RESULTS = 30;

/** Games saved by hand, and finished games noted for the score record. */
export type Shelf = 'save' | 'result';

export interface Save {
  key: string;
  name: string;
  /** Missing when the save cannot be opened, and then `trouble` says why. */
  record?: string;
  trouble?: 'damaged' | 'newer';
  time: number;
}

/** Even a save that cannot be opened is listed, with whatever is left of its name and time. */
const anyVersion = z.catch(
  z.object({ name: z.catch(z.string(), ''), time: z.catch(storedTime, 0) }),
  { name: '', time: 0 },
);
const laterVersion = z.object({ v: z.number().check(z.gt(VERSION)) });
const thisVersion = z.object({ v: z.literal(VERSION), record: z.string() });

function readSave(key: string): Save {
  const stored = readItem(key);
  const known = { key, ...anyVersion.parse(stored) };
  const { data } = thisVersion.safeParse(stored);
  if (data) return { ...known, record: data.record };
  return { ...known, trouble: laterVersion.safeParse(stored).success ? 'newer' : 'damaged' };
}

/** Newest first. */
export function listSaves(shelf: Shelf): Save[] {
  return listKeys(`${shelf}:`)
    .map(readSave)
    .sort((a, b) => b.time - a.time);
}

/** False if storage is blocked or full. */
export function addSave(shelf: Shelf, id: string, name: string, record: string): boolean {
  return writeItem(`${shelf}:${id}`, { v: VERSION, name, record, time: Date.now() });
}

/** Keeps a game that has ended for the score record, where only the latest are worth the room. */
export function noteResult({ game, record, scene, t }: Session): void {
  if (record.changes || !hasTag(game, scene.state, 'final')) return;
  const text = writeRecord({ ...record, at: undefined });
  addSave('result', `${game.id}:${record.seed}`, `${t('game.name')}: ${t(scene.sentence)}`, text);
  listSaves('result').slice(MOST_RESULTS).forEach(deleteSave);
}

export function deleteSave({ key }: Save): void {
  writeItem(key, undefined);
}
