import { dequal } from 'dequal/lite';
import type { Scene } from '../engine/play/scene.ts';
import type { Command } from '../engine/play/play-state.ts';

const PACE_MS = { showing: 380, playing: 1100 };

/** The new scene, but with the old one's parts where they are equal, so that their panels do not redraw. */
export function keepUnchanged(old: Scene, scene: Scene): Scene {
  const parts = Object.entries(scene).map(([key, part]) => {
    const before = old[key as keyof Scene];
    return [key, dequal(before, part) ? before : part];
  });
  return Object.fromEntries(parts) as Scene;
}

/** Sends the game on by itself, if its scene says so. It returns the timer that will. */
export function scheduleTick(
  { timeline: { pace } }: Scene,
  send: (command: Command) => void,
): ReturnType<typeof setTimeout> | undefined {
  if (pace === 'paused') return undefined;
  if (pace === 'showing' && matchMedia('(prefers-reduced-motion: reduce)').matches)
    return void send({ type: 'catchUp' });
  return setTimeout(send, PACE_MS[pace], { type: 'tick' });
}
