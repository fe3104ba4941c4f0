import { Background } from '../../../site/browser/background.ts';
import type { OddsApi } from './odds.worker.ts';

export const startOdds = (): Background<OddsApi> =>
  new Background(
    () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
  );

/** A gain for each chip as a percentage, with its sign. */
export function percent(value: number, digits = 2): string {
  const size = Math.abs(100 * value).toFixed(digits);
  return `${Number(size) === 0 ? '' : value < 0 ? '−' : '+'}${size}%`;
}
