import { secondsUsed } from '../core/clock.ts';
import type { Session } from './session.svelte.ts';

const TICK_MS = 200;

/**
 * Runs the clock of the seat in turn while the latest position is in view, or all through a
 * match, and writes it into the record each second.
 * It reads the time of day, since a hidden tab's timers are held back.
 */
export function runClocks(session: Session, held: () => boolean): void {
  const running = $derived.by(() => {
    const { clock, live, settled, driver, inMatch } = session.scene.turn;
    // The computer is not charged while it is kept from thinking.
    const free = settled || driver !== 'computer';
    return (live || inMatch) && free && !held() ? clock?.seat : undefined;
  });
  /** Each seat's fractions of a second that are not yet written. */
  const spare: number[] = [];

  $effect(() => {
    const seat = running;
    if (seat === undefined) return;
    let then = Date.now();
    const count = (): void => {
      spare[seat] = (spare[seat] ?? 0) + Math.max(0, Date.now() - then) / 1000;
      then = Date.now();
    };
    const timer = setInterval(() => {
      count();
      const { clock } = session.scene.turn;
      if (!clock) return;
      const { limit = Infinity, setting, move } = clock;
      const used = secondsUsed(session.record.settings, clock);
      const seconds = Math.floor(spare[seat]);
      spare[seat] -= seconds;
      used[seat] = Math.min(used[seat] + seconds, limit);
      if (seconds > 0) session.send({ type: 'amend', settings: { [setting]: used.join(',') } });
      if (used[seat] < limit) return;
      session.send({ type: 'goTo' });
      session.send({ type: 'move', moves: [move], forced: true });
    }, TICK_MS);
    return () => {
      count();
      clearInterval(timer);
    };
  });
}
