import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extend, openRecord } from '../../../src/engine/playback.ts';
import { writeRecord } from '../../../src/core/record.ts';
import { encode } from '../../../src/core/text.ts';
import { GAMES } from '../../../src/games/all.ts';
import { faultOf, gamesOf, play } from '../helpers.ts';

test.each(GAMES)('$id: writing and then parsing gives the same record', async ({ id }) => {
  await fc.assert(
    fc.property(gamesOf(id), fc.nat(50), ({ record }, move) => {
      const placed = { ...record, at: { move, step: 2 } };
      expect(play(writeRecord(placed)).record).toEqual(placed);
    }),
  );
});

test('any name and seed survive a link, with a full stop stuck on its end', async () => {
  const word = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 8 }),
    fc.constantFrom('<b>', 'a,b', '&%', '50%25', 'Jr.', '(x)', '王、李'),
  );
  await fc.assert(
    fc.property(word, word, word, (first, second, seed) => {
      const history = play(
        `game=blackjack&table=party&names=${encode(first)},${encode(second)}&seed=${encode(seed)}&v=1`,
      );
      const link = new URL(`https://example.org/en/play/#${writeRecord(history.record)}`).href;
      const again = play(`${link}.`);
      expect(again.record).toEqual(history.record);
      expect(again.positions[0].context.seats.map(({ name }) => name)).toEqual([
        first.trim(),
        second.trim(),
      ]);
    }),
    { numRuns: 500 },
  );
});

test('no text makes the reader crash', async () => {
  const pieces = fc.constantFrom(
    'game=blackjack',
    'game=duel',
    '&',
    '=',
    '#',
    '%',
    '%E0',
    'seats=',
    'chips=',
    'cards=',
    'moves=',
    'at=',
    '__proto__',
    'constructor',
    'deal',
    '9',
    ',',
    ' ',
  );
  await fc.assert(
    fc.property(
      fc.array(fc.oneof(pieces, fc.string({ maxLength: 3 })), { maxLength: 14 }),
      (parts) => {
        expect(faultOf(parts.join('')) ?? '').not.toMatch(/^error\.|\{(key|value|allowed)\}/);
      },
    ),
    { numRuns: 3000 },
  );
});

test.each(
  [
    ['game=blackjack&moves=deal,fly', /Move 2, "fly".*hit/],
    ['game=blackjack&decks=9', /"9".*decks.*endless/],
    ['game=blackjack&cards=AS,AS&moves=deal', /Move 1, "deal".*Card 2.*"AS"/],
    ['game=blackjack&seed=1&seed=2', /"seed" is given twice/],
    ['game=duel&v=2', /"v=2"/],
    [`game=duel&moves=${'draw,next,'.repeat(5000)}draw`, /10,001 moves/],
    [`game=duel&seed=${'x'.repeat(200_000)}`, /200,000/],
  ].map(([record, said]) => ({ record, said })),
)('a refusal matches $said', ({ record, said }) => {
  expect(faultOf(record)).toMatch(said);
});

test('a faulty record still gives the game up to its last good move', () => {
  const { history, fault } = openRecord(GAMES, 'game=duel&moves=draw,compare,draw,next');
  expect(history.record.moves).toEqual(['draw', 'compare']);
  expect(fault?.values).toMatchObject({ number: 3, allowed: ['next'] });
});

test('a live game stops at 10,000 moves, and stays whole', () => {
  const full = play(`game=duel&moves=${'draw,next,'.repeat(5000)}`);
  expect(() => extend(full, 10_000, 'draw')).toThrow('refused.full');
  expect(play(writeRecord(full.record)).positions).toHaveLength(10_001);
});
