import { expose } from 'comlink';

// A worker's side of watchdog.ts.

const PULSE_MS = 500;

let lastPulse = 0;

/** Tells the watchdog that this worker is idle, or getting on with its work. */
export function pulse(): void {
  if (performance.now() - lastPulse < PULSE_MS / 2) return;
  lastPulse = performance.now();
  postMessage('pulse');
}

export function exposeWithPulse(api: object): void {
  postMessage('pulse');
  setInterval(pulse, PULSE_MS);
  expose(api);
}
