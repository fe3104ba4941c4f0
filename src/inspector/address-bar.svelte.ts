import type { Session } from './session.svelte.ts';

// Browsers refuse a page that rewrites its address very often, and a long address is slow to write.
const BURST = { writes: 60, ms: 10_000 };
const LONG_LINK = 4000;
const DELAY_MS = 250;

export interface AddressBar {
  /** Leaves the game as it is now behind the browser's Back button. */
  keep(): void;
}

/** Writes the game into the link from its first change on, or from the start if `atOnce`. */
export function holdInLink(session: Session, atOnce = false): AddressBar {
  let shown = atOnce ? '' : session.text;
  let { branches } = session.viewer;
  let keepOld = false;
  let recent: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(text: string, method: 'pushState' | 'replaceState'): void {
    timer = undefined;
    recent = [...recent.filter((time) => time > Date.now() - BURST.ms), Date.now()];
    try {
      history[method](null, '', `#${text}`);
    } catch {
      // A sandboxed frame may not touch its address. The game goes on without.
    }
  }

  $effect(() => {
    const { text, viewer } = session;
    if (text === shown) return;
    const waiting = timer !== undefined;
    clearTimeout(timer);
    if (keepOld || viewer.branches !== branches) {
      if (waiting) write(shown, 'replaceState');
      write(text, 'pushState');
    } else if (text.length < LONG_LINK && recent.length < BURST.writes) {
      write(text, 'replaceState');
    } else {
      timer = setTimeout(write, DELAY_MS, text, 'replaceState');
    }
    [shown, branches, keepOld] = [text, viewer.branches, false];
  });
  $effect(() => () => clearTimeout(timer));

  return { keep: () => void (keepOld = true) };
}
