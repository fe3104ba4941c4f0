import { tick } from 'svelte';
import { readAttendance, writeAttendance } from '../in-this-tab.ts';

/**
 * A page is drawn before the class's script comes, and could show an answer meanwhile. So while
 * it `isNeeded`, pages/_Class.astro hides the next page's game, until the bar there `isReady`.
 */
export function keepCurtain(isNeeded: () => boolean, isReady: () => boolean): void {
  $effect(() => {
    const [curtain, attendance] = [isNeeded(), readAttendance()];
    if (attendance) writeAttendance({ ...attendance, curtain });
  });
  $effect(() => {
    if (isReady()) void tick().then(() => document.documentElement.classList.remove('curtained'));
  });
}
