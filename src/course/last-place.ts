import { withoutLang } from '../core/lang.ts';
import { isItemDone, type Item } from './all-work.ts';
import type { Work } from './progress.ts';

export interface Place extends Item {
  title: string;
  href: string;
}

/** What a student last worked on, or if that is done, the next thing that is not. */
export function lastPlace(
  places: Place[],
  work: Record<string, Work>,
): (Place & { time: number }) | undefined {
  // An exercise's earlier stages are stored under its id and a slash.
  const indexOf = (workId: string): number =>
    places.findIndex(({ id }) => `${withoutLang(workId)}/`.startsWith(`${id}/`));
  const [latest] = Object.entries(work)
    .map(([id, { time = 0 }]) => ({ index: indexOf(id), time }))
    .filter(({ index }) => index >= 0)
    .sort((one, other) => other.time - one.time);
  if (!latest) return undefined;

  const place = places.slice(latest.index).find((each) => !isItemDone(work, each));
  return place && { ...place, time: latest.time };
}
