import { bytesToHex, equalBytes, randomBytes } from '@noble/ciphers/utils.js';
import { openLine, type Trouble } from './wire/line.ts';

const PATIENCE_MS = 10_000;
/** About the largest message of an ordinary game. */
const SAMPLE_BYTES = 60_000;

/** Sends noise to itself through a relay, as a room would. It gives the round trip's milliseconds. */
export function tryRelay(relay: string): Promise<number | Trouble | 'silent'> {
  const [topic, sample] = [`faceup/${bytesToHex(randomBytes(12))}/test`, randomBytes(SAMPLE_BYTES)];
  let sentAt: number | undefined;
  return new Promise((resolve) => {
    function finish(outcome: number | Trouble | 'silent'): void {
      clearTimeout(timer);
      line.close();
      resolve(outcome);
    }
    const timer = setTimeout(() => finish(sentAt ? 'silent' : 'unreachable'), PATIENCE_MS);
    const line = openLine(relay, topic, {
      up() {
        sentAt = performance.now();
        line.send(topic, sample);
      },
      down: (why) => finish(sentAt ? 'silent' : why),
      hear: (bytes) =>
        equalBytes(bytes, sample) && finish(Math.ceil(performance.now() - (sentAt ?? 0))),
    });
  });
}
