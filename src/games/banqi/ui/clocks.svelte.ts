import type { BoardProps } from '../../../site/game-ui.ts';
import { computerToMove, playerOf } from '../explain.ts';
import type { Banqi } from '../rules/types.ts';

export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/**
 * Runs the clock of the side to move while the latest position is in view, and writes it into
 * the record each second. It reads the time of day, since a hidden tab's timers are held back.
 */
export function runClocks(props: () => BoardProps<Banqi>): () => number[] {
  const written = $derived(props().host?.settings.used ?? '0,0');
  const limit = $derived(Number(props().view.options.clock) * 60);
  const running = $derived.by(() => {
    const { view, host, settled } = props();
    const player = playerOf(view, view.turn);
    // The computer is not charged while it is kept from thinking.
    const free = settled || !computerToMove(view);
    const begun = view.last !== null || limit > 0;
    return host?.live && free && begun && !view.result ? player : undefined;
  });
  const used = (): number[] => written.split(',').map(Number);
  /** Fractions of a second not yet written. */
  const spare = [0, 0];

  $effect(() => {
    if (running === undefined) return;
    const player = running;
    let then = Date.now();
    function count(): void {
      spare[player] += Math.max(0, Date.now() - then) / 1000;
      then = Date.now();
    }
    const timer = setInterval(() => {
      count();
      const { host, force } = props();
      const seconds = Math.floor(spare[player]);
      const total = Math.min(used()[player] + seconds, limit || Infinity);
      spare[player] -= seconds;
      if (seconds > 0) host?.amend({ used: used().with(player, total).join(',') });
      if (total >= limit) force('timeout');
    }, 200);
    return () => {
      count();
      clearInterval(timer);
    };
  });
  return used;
}
