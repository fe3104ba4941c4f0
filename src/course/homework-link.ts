import * as z from 'zod/mini';
import { readItem, writeItem } from '../storage/storage.ts';

// The link of the homework that was last opened in this browser.

const schema = z.object({ link: z.string() });

export const loadHomeworkLink = (): string | undefined => readItem('homework', schema)?.link;

/** False if storage is blocked or full. */
export const saveHomeworkLink = (link: string): boolean => writeItem('homework', { v: 1, link });

export function isInHomework(id: string): boolean {
  const items = new URLSearchParams(loadHomeworkLink()).get('items') ?? '';
  return items.split(',').includes(id);
}
