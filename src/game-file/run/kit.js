// Runs inside QuickJS: what a game's file may call. Parts are only put together here, and are
// checked outside (table/read-table.ts).
(function () {
  const inside = $inside;

  /** @type {(name: string, given: unknown) => Error} */
  const misuse = (name, given) =>
    Object.assign(new Error(), { refusal: 'file.badCall', called: name, given: String(given) });

  /** While a fault is being looked for, each part notes where it was made. */
  const stack = () => (inside.watch ? new Error().stack : undefined);

  const fraction = () => Number(inside.ask('random'));

  /** @type {(n: number) => number} */
  function random(n) {
    if (!Number.isInteger(n) || n < 1 || n > 2 ** 32) throw misuse('random', n);
    return Math.floor(fraction() * n);
  }

  /** @type {(list: unknown[]) => unknown[]} */
  function shuffle(list) {
    if (!Array.isArray(list)) throw misuse('shuffle', list);
    for (let last = list.length - 1; last > 0; last--) {
      const pick = random(last + 1);
      [list[last], list[pick]] = [list[pick], list[last]];
    }
    return list;
  }

  /** @type {(value: unknown) => number[]} */
  function fromTo(value) {
    if (!/^\d+-\d+$/.test(String(value))) throw misuse('fromTo', value);
    return String(value).split('-').map(Number);
  }

  /** @type {(given: unknown, columns: unknown, moves?: { move?: string, to?: (from: number) => unknown }) => object} */
  function grid(given, columns, moves) {
    const cells = Array.isArray(given) && Array.isArray(given[0]) ? given.flat() : given;
    const { to } = moves ?? {};
    const reach =
      Array.isArray(cells) && typeof to === 'function' ? cells.map((_, from) => to(from)) : to;
    return {
      part: 'grid',
      cells,
      columns,
      moves: to ? { ...moves, to: reach } : moves,
      stack: stack(),
    };
  }

  const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

  /** @type {Record<string, (...given: unknown[]) => object>} */
  const parts = {
    text: (words) => ({ part: 'text', words, stack: stack() }),
    button: (label, event, value) => ({ part: 'button', label, event, value, stack: stack() }),
    cards: (list, event) => ({ part: 'cards', list, event, stack: stack() }),
    dice: (list, event) => ({ part: 'dice', list, event, stack: stack() }),
    disc: (player) => ({ part: 'disc', player, stack: stack() }),
    piece: (letter) => ({ part: 'piece', letter, stack: stack() }),
    score: (label, value) => ({ part: 'score', label, value, stack: stack() }),
    number: (label, event, least, most) => ({
      part: 'number',
      label,
      event,
      least,
      most,
      stack: stack(),
    }),
    row: (...parts) => ({ part: 'row', parts, stack: stack() }),
  };

  // `random` is built on it, so either way of rolling a die gives the same roll.
  Math.random = fraction;
  Object.assign(globalThis, parts, {
    grid,
    fromTo,
    random,
    shuffle,
    newDeck: () => [...'SHDC'].flatMap((suit) => RANKS.map((rank) => rank + suit)),
  });
})();
