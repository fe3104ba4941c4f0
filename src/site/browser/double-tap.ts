// It imports nothing, so that Astro writes it into each page and saves a request.

/** Where a second press would act on what the first has only just put there. */
const ONCE = '.felt, .take, .once';
/** Such as a chip, which is meant to be pressed again and again. */
const AGAIN = '.again';
const DOUBLE = { ms: 500, pixels: 24 };

/** Drops the second half of a double click or tap, and the repeats of a held key. */
export function dropDoubleTaps(): void {
  let last = { time: -Infinity, x: 0, y: 0, target: null as EventTarget | null, words: '' };
  let byFinger = false;

  function drop(event: Event): boolean {
    const control = (event.target as Element).closest('button, a');
    if (!control?.closest(ONCE) || control.closest(AGAIN)) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function onclick(event: MouseEvent): void {
    const { timeStamp: time, clientX: x, clientY: y, detail: clicks, target } = event;
    const words = (target as Element).textContent ?? '';
    // Safari counts no taps, so those go by their place.
    const isNear = byFinger && Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels;
    // A key's click has a count of 0. It is dropped only if the button has become a question.
    const hasTurned = target === last.target && words !== last.words;
    const isSecond = clicks > 1 || (clicks === 1 ? isNear : hasTurned);
    if (isSecond && time - last.time < DOUBLE.ms && drop(event)) return;
    last = { time, x, y, target, words };
  }

  addEventListener('pointerdown', (event) => (byFinger = event.pointerType !== 'mouse'), true);
  addEventListener('click', onclick, true);
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && drop(event),
    true,
  );
}
