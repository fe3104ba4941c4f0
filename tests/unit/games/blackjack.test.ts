import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount } from '../../../src/games/blackjack/notation.ts';
import { allSteps, blackjackGames, play } from '../helpers.ts';

const forEachStep = (check) =>
  fc.assert(
    fc.property(blackjackGames, (history) =>
      allSteps(history).forEach((step) => check(step, history.game)),
    ),
    { numRuns: 200 },
  );
const tenths = (amount) => Math.round(amount * 10);

test('no card is dealt more often than the decks hold it', async () => {
  await forEachStep(({ context: { seats, dealer, options, shoe } }) => {
    const dealt = [...dealer, ...seats.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards))];
    if (options.decks === 'endless' || dealt.length === 0) return;
    const all = [...dealt, ...shoe.cards.slice(shoe.dealt)];
    const counts = [...Map.groupBy(all, (card) => card).values()].map(({ length }) => length);
    expect(counts).toEqual(Array(52).fill(options.decks));
  });
});

test('chips change only at settling, by what the hands paid', async () => {
  await forEachStep(({ context, before, taken, state }) => {
    if (taken?.event.type === 'restart') return;
    context.seats.forEach((seat, index) => {
      const old = before.seats[index];
      const settled = state === 'roundOver' ? seat.hands : [];
      const counted = ({ wins, pushes, losses }) => wins + pushes + losses;
      expect(tenths(seat.chips)).toBe(
        settled.reduce((sum, { paid }) => sum + tenths(paid), tenths(old.chips)),
      );
      expect(counted(seat) - counted(old)).toBe(settled.length);
    });
  });
});

test('bets are covered, and hands keep within the table’s limits', async () => {
  await forEachStep(({ context: { seats, dealer, options }, state }) => {
    const most = options.maxCards === 'none' ? Infinity : options.maxCards;
    expect(dealer.length).toBeLessThanOrEqual(most);
    for (const { chips, bet, hands } of seats) {
      const staked = state === 'roundOver' ? 0 : hands.reduce((sum, hand) => sum + hand.bet, 0);
      expect([
        bet % options.unit === 0,
        staked <= chips,
        hands.length <= (options.split === 'yes' ? 2 : 1),
      ]).toEqual([true, true, true]);
      expect(hands.every(({ cards }) => cards.length <= most)).toBe(true);
    }
  });
});

test('no arrow that the chart fades out is ever taken', async () => {
  await forEachStep(({ taken, context }, game) =>
    expect(taken && game.play.ruledOut(taken.arrow, context)).toBeFalsy(),
  );
});

test('the score has each round’s moves and chips', () => {
  const { game, positions } = play(
    'game=blackjack&cards=K,9,Q,8,5,K,6,Q&moves=raise,deal,stand,next,deal,stand',
  );
  expect(game.table.score(positions).rounds).toEqual([
    { from: 1, to: 3, values: [11_000] },
    { from: 4, to: 6, values: [10_000] },
  ]);
});

test.each(
  [
    ['1,500', 1500],
    ['１５００', 1500],
    [' 1 500 ', 1500],
    ['-5'],
    ['1e9'],
    ['2.5'],
    ['1,5'],
    ['abc'],
    [''],
  ].map(([typed, amount]) => [typed, amount]),
)('a typed "%s" reads as %s', (typed, amount) => expect(readAmount(typed)).toBe(amount));
