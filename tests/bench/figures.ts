export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function say(name, value, unit, note = '') {
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  console.log(`${name.padEnd(58)} ${figure.padStart(10)} ${unit} ${note}`);
}

/** Median milliseconds of each piece of work, run turn about after a warm-up. */
export function timeSideBySide(works, rounds = 7) {
  const times = works.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    works.forEach((work, index) => {
      const start = performance.now();
      work();
      if (round > 0) times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}
