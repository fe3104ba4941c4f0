import { writeRecord } from '../core/record.ts';
import type { Session } from '../inspector/session.svelte.ts';
import { fieldsOf, listKeys, readItem, writeItem } from '../site/browser/storage.ts';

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

function readSave(key: string): Save {
  const { v, name, record, time } = fieldsOf(readItem(key));
  const when = typeof time === 'number' && !Number.isNaN(new Date(time).getTime()) ? time : 0;
  const known = { key, name: typeof name === 'string' ? name : '', time: when };
  if (v === VERSION && typeof record === 'string') return { ...known, record };
  return { ...known, trouble: typeof v === 'number' && v > VERSION ? 'newer' : 'damaged' };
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
export function noteResult({ game, record, step, t }: Session): void {
  if (!game.machine.states[step.state].tags.includes('final')) return;
  const text = writeRecord({ ...record, at: undefined });
  addSave(
    'result',
    `${game.id}:${record.seed}`,
    `${t('game.name')}: ${t(game.narrate(step))}`,
    text,
  );
  listSaves('result').slice(MOST_RESULTS).forEach(deleteSave);
}

export function deleteSave({ key }: Save): void {
  writeItem(key, undefined);
}
