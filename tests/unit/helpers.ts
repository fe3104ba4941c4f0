import * as fc from 'fast-check';
import { translatorFor } from '../../src/build/strings.ts';
import { legalMoves } from '../../src/engine/legality.ts';
import { reasonOf } from '../../src/core/message.ts';
import { extend, openRecord, stepsOf } from '../../src/engine/playback.ts';
import { GAMES } from '../../src/games/all.ts';
import { CHOICES, TABLE_NAMES } from '../../src/games/blackjack/tables.ts';

fc.configureGlobal({ seed: 2026, numRuns: 100 });

// A counterexample names its game, and does not print the whole machine.
for (const game of GAMES) Object.defineProperty(game, fc.toStringMethod, { value: () => game.id });

export { readCases } from '../read-cases.ts';

export function play(text) {
  const { history, fault } = openRecord(GAMES, text);
  if (fault) throw new Error(translatorFor('en', history.game.id)(fault));
  return history;
}

/** What is wrong with a record, in English. */
export function faultOf(text) {
  try {
    const { history, fault } = openRecord(GAMES, text);
    return fault && translatorFor('en', history.game.id)(fault);
  } catch (error) {
    return translatorFor('en')(reasonOf(error));
  }
}

export const allSteps = (history) => history.positions.flatMap((_, move) => stepsOf(history, move));

/** Plays on with one legal move for each pick. Moves that throw a game away come up rarely. */
export function playOn(history, picks) {
  for (const pick of picks) {
    const legal = legalMoves(history.game, history.positions.at(-1));
    const usual = legal.filter((move) => !['restart', 'resign', 'timeout'].includes(move));
    const moves = pick % 97 === 96 || usual.length === 0 ? legal : usual;
    if (moves.length === 0) break;
    history = extend(history, history.record.moves.length, moves[pick % moves.length]);
  }
  return history;
}

export const picks = (maxLength) => fc.array(fc.noBias(fc.nat(1e6)), { maxLength, size: 'max' });

const asRecord = (fields) =>
  Object.entries(fields)
    .map(([key, value]) => `${key}=${value}`)
    .join('&');
const options = Object.fromEntries(
  Object.entries(CHOICES).map(([key, values]) => [key, fc.constantFrom(...values)]),
);

export const blackjackOptions = fc
  .record({ table: fc.constantFrom(...TABLE_NAMES), ...options }, { requiredKeys: ['table'] })
  .map((fields) => `game=blackjack&${asRecord(fields)}`);

export const blackjackGames = fc
  .tuple(
    blackjackOptions,
    fc.record({
      seed: fc.nat(),
      seats: fc.integer({ min: 1, max: 4 }),
      unit: fc.constantFrom(1, 5, 10),
      chips: fc.constantFrom(12, 35, 1000),
    }),
    picks(120),
  )
  .map(([table, fields, picks]) => playOn(play(`${table}&${asRecord(fields)}`), picks));

export const gamesOf = (id, length = 60) =>
  id === 'blackjack'
    ? blackjackGames
    : fc
        .tuple(fc.nat(), picks(length))
        .map(([seed, picks]) => playOn(play(`game=${id}&seed=${seed}`), picks));
