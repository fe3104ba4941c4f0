import type { Pair } from './keys.ts';
import { TIMING } from './letters.ts';

/** What the opener knows of one guest's device while the page is open. */
export class Correspondent {
  readonly pair: Pair;
  readonly topic: string;
  /** Each part of its state as JSON, and the serial from which that holds. */
  readonly #parts = new Map<string, { text: string; serial: number }>();
  #has = 0;
  #heard = { serial: 0, time: -Infinity };
  #wroteAt = -Infinity;

  constructor(pair: Pair, topic: string) {
    [this.pair, this.topic] = [pair, topic];
  }

  /** False for a letter that is no newer than the last. */
  hear({ serial, has }: { serial: number; has: number }, time: number): boolean {
    if (serial <= this.#heard.serial) return false;
    [this.#heard, this.#has] = [{ serial, time }, has];
    return true;
  }

  isHere(time: number): boolean {
    return time - this.#heard.time < TIMING.awayMs;
  }

  /** Notes its state as of a serial. True if that has changed. */
  update(state: object, serial: number): boolean {
    let changed = false;
    for (const [name, part] of Object.entries(state)) {
      const text = JSON.stringify(part ?? null);
      if (text === this.#parts.get(name)?.text) continue;
      this.#parts.set(name, { text, serial });
      changed = true;
    }
    return changed;
  }

  get isBehind(): boolean {
    return [...this.#parts.values()].some(({ serial }) => serial > this.#has);
  }

  isDue(time: number): boolean {
    return time - this.#wroteAt >= (this.isBehind ? TIMING.resendMs : TIMING.heartbeatMs);
  }

  /** What it lacks, as far as it has said. */
  lacking(time: number): { parts: Record<string, unknown>; since: number } {
    this.#wroteAt = time;
    const parts = [...this.#parts]
      .filter(([, { serial }]) => serial > this.#has)
      .map(([name, { text }]): [string, unknown] => [name, JSON.parse(text)]);
    return { parts: Object.fromEntries(parts), since: this.#has };
  }
}
