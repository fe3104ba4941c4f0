const MOST_BARS = 12;

/** Games' lengths in a few even ranges, each with its name. Ranges that no game fell in are kept. */
export function binned(lengths: [moves: number, games: number][]): [name: string, games: number][] {
  const [[least], [most]] = [lengths[0], lengths[lengths.length - 1]];
  const width = [1, 2, 5, 10, 20, 50].find((each) => (most - least) / each < MOST_BARS) ?? 100;
  const bars: [string, number][] = [];
  for (let from = least - (least % width); from <= most; from += width) {
    const inRange = lengths.filter(([moves]) => moves >= from && moves < from + width);
    const name = width === 1 ? String(from) : `${from}–${from + width - 1}`;
    bars.push([name, inRange.reduce((sum, [, games]) => sum + games, 0)]);
  }
  return bars;
}
