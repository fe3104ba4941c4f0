// What the build tells the service worker, and the service worker a page.

export interface Catalogue {
  /** The file of the pack that every language needs. */
  common: string;
  /** For each language: the file of its own pack, and a name for all that its pages show. */
  languages: Record<string, { pack: string; edition: string } | undefined>;
}

export interface Request {
  /** Pages that were stored by earlier releases send `SKIP_WAITING` too, so it keeps that name. */
  type: 'SKIP_WAITING' | 'EDITION' | 'STORE';
  locale?: string;
}

/** The answer to `STORE`. */
export type Stored = 'already' | 'now' | 'failed';

/** Stands in each page until the build, having seen them all, knows their edition. */
export const EDITION_SLOT = 'faceup-edition-slot';
