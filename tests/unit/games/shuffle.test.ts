import { expect, test } from 'vitest';
import { drawCard, shuffleShoe } from '../../../src/games/cards/rules/shoe.ts';
import { newShoe } from '../../../src/games/cards/shoe.ts';

function deal(decks, seed, round, count) {
  let shoe = shuffleShoe({ ...newShoe(decks, seed, []), rounds: round });
  return Array.from({ length: count }, () => {
    const draw = drawCard(shoe);
    shoe = draw.shoe;
    return draw.card;
  });
}

/** How many standard deviations a chi-squared test finds the counts from equal. */
function unevenness(keys, kinds) {
  const counts = Map.groupBy(keys, (key) => key);
  const expected = keys.length / kinds;
  let chiSquared = (kinds - counts.size) * expected;
  for (const { length } of counts.values()) chiSquared += (length - expected) ** 2 / expected;
  return Math.abs(chiSquared - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

// Saved games depend on these deals. If this fails, mend the code and never the test.
test('these deals are fixed for good', () => {
  const cases = [
    [1, '0', 0],
    [1, '7', 0],
    [1, '7', 1],
    [6, '3b-monday', 0],
    ['endless', '7', 0],
    [2, '三年二班', 4],
  ];
  expect(cases.map((each) => `${each}: ${deal(...each, 8)}`)).toMatchInlineSnapshot(`
    [
      "1,0,0: JD,KH,JS,9H,7D,3C,8C,9S",
      "1,7,0: 5D,QH,2C,8S,KC,4S,3C,JS",
      "1,7,1: 4H,QS,5H,8S,4S,AS,6S,8H",
      "6,3b-monday,0: 6C,JH,2C,QS,5S,3C,7C,6S",
      "endless,7,0: JD,3D,JH,8C,5S,10S,2S,2S",
      "2,三年二班,4: 2H,QC,3S,10H,9D,2H,8D,AD",
    ]
  `);
});

test.each([1, 'endless'])(
  'with decks=%s the deal is uniform, across neighbouring seeds and rounds too',
  (decks) => {
    const bySeed = Array.from({ length: 30_000 }, (_, seed) => deal(decks, String(seed), 0, 52));
    const byRound = Array.from({ length: 30_000 }, (_, round) => deal(decks, '7', round, 1));
    const neighbours = (deals) => deals.slice(1).map((cards, index) => cards[0] + deals[index][0]);
    expect(
      unevenness(
        bySeed.flatMap((cards) => cards.map((card, place) => `${card}@${place}`)),
        52 * 52,
      ),
    ).toBeLessThan(4);
    expect(unevenness(neighbours(bySeed), 52 * 52)).toBeLessThan(4);
    expect(unevenness(neighbours(byRound), 52 * 52)).toBeLessThan(4);
  },
);
