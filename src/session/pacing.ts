import { dequal } from 'dequal/lite';
import type { Scene } from '../engine/play/scene.ts';
import type { Command } from '../engine/play/play-state.ts';

const PACE_MS = { showing: 380, playing: 1100 };

/** How far into a scene equal parts are looked for. That reaches one hand of one seat. */
const SHARED_DEPTH = 5;

const isComposite = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

/** The new value, but with the old one's parts where they are equal. */
function shareParts<Value>(old: unknown, value: Value, depth: number): Value {
  if (dequal(old, value)) return old as Value;
  if (depth === 0 || !isComposite(old) || !isComposite(value)) return value;
  const copy = (Array.isArray(value) ? [] : {}) as Record<string, unknown>;
  for (const [key, part] of Object.entries(value))
    copy[key] = shareParts(old[key], part, depth - 1);
  return copy as Value;
}

/** What is equal keeps its identity, and so is not drawn again. */
export function keepUnchanged(old: Scene, scene: Scene): Scene {
  // A trace's frames point to each other, so it is kept whole or not at all.
  const code = shareParts(old.code, scene.code, 0);
  return { ...shareParts(old, { ...scene, code: undefined }, SHARED_DEPTH), code };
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
