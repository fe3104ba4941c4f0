import { currentPage } from '../../course/current-page.svelte.ts';
import type { Hidden } from './messages.ts';
import { withoutNext } from './without-next.ts';

/** Hides on this page what `hidden` returns. Call it during component initialisation. */
export function hideAhead(hidden: () => Hidden): void {
  const session = $derived(currentPage.read?.().session);
  const hidesNext = $derived(Boolean(hidden().next));
  const hidesText = $derived(Boolean(hidden().text));

  $effect(() => {
    const current = session;
    if (!current || !hidesNext) return;
    current.maskScene = withoutNext;
    return () => {
      current.maskScene = undefined;
    };
  });
  $effect(() => {
    currentPage.hidesText = hidesText;
    return () => {
      currentPage.hidesText = false;
    };
  });
}
