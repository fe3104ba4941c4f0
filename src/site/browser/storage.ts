import { pathTo } from './links.ts';

// Each item has a key of its own, so no write can wipe another item, even from a second tab.
// Every call is guarded: inside a school's iframe, merely reading `localStorage` can throw.

/** One owner's sites share an origin, and so its storage. */
const prefix = `faceup:${pathTo()}:`;

/** The stored JSON, or undefined if it is missing, damaged or out of reach. */
export function readItem(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? '');
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. Writing undefined removes the item. */
export function writeItem(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function listKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** The fields of a stored object; none if it is anything else. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

/** The key of whoever is using a shared computer; empty until someone gives a name. */
export function currentStudent(): string {
  const { key } = fieldsOf(readItem('student'));
  return typeof key === 'string' ? key : '';
}

/** How the keys of one student's unfinished code begin. */
export const draftsOf = (student: string): string => `draft:${encodeURIComponent(student)}:`;
