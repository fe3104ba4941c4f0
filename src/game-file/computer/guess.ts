import { dequal } from 'dequal/lite';
import { unlessRefused } from '../../core/message.ts';
import { pickerFor, randomFor } from '../../core/random.ts';
import { dataOf } from '../../languages/saved-game.ts';
import type { FileGame } from '../file-game.ts';
import { fillSecrets, hasSecrets, maskGame, type SecretKeys } from '../masking.ts';
import { Playout } from '../playout.ts';
import type { SimPosition } from '../simulator.ts';
import { dealAgain, deckOf, type Deck } from './deal.ts';
import type { Question } from './question.ts';

/** How many other games lend their secrets, and for how many moves each is played. */
const DONORS = { games: 12, moves: 40 };

const decks = new WeakMap<FileGame, Deck>();

/** Plays a game of its own, and returns the saved game at the position most like the question's. */
function mostAlike(
  game: FileGame,
  { state, seen, player, moveCount }: Question,
  seed: string,
): string {
  const playout = new Playout(game);
  const pick = pickerFor(seed);
  const wanted = dataOf(seen);
  let best = { likeness: -Infinity, saved: seen };
  unlessRefused(() => {
    playout.begin(seed);
    do {
      const { saved } = playout.position.context;
      const view = dataOf(maskGame(saved, game.secretKeys, player));
      const alike = Object.keys(wanted).filter((key) => dequal(view[key], wanted[key]));
      const distance = Math.abs(moveCount - playout.moves.length) / (moveCount + 1);
      const likeness = (playout.position.state === state ? 100 : 0) + alike.length - distance;
      if (likeness > best.likeness) best = { likeness, saved };
    } while (
      playout.moves.length + playout.searchCost < Math.min(moveCount, DONORS.moves) &&
      !playout.isOver &&
      playout.takeAny(pick)
    );
  });
  return best.saved;
}

/** Learns what guessing needs to know of a game. */
export function prepareGuesses(game: FileGame): Deck {
  const deck =
    decks.get(game) ?? (hasSecrets(game.secretKeys) ? deckOf(game) : { items: [], keys: [] });
  decks.set(game, deck);
  return deck;
}

/**
 * Makes positions that could be the real one, for all that a player knows. Each has dice of its own.
 * Cards are dealt again, and any other secret is borrowed from a game that looks alike.
 */
export function guesserFor(game: FileGame, question: Question): (round: number) => SimPosition {
  const { state, seen, player, moveCount, luck } = question;
  const deck = prepareGuesses(game);
  const seenBefore = deck.keys.length > 0 ? question.seenBefore : [];
  const isBorrowed = (key: string): boolean => !deck.keys.includes(key);
  const borrowed: SecretKeys = {
    hidden: game.secretKeys.hidden.filter(isBorrowed),
    hiddenFromOthers: game.secretKeys.hiddenFromOthers.filter(isBorrowed),
  };
  const donors: string[] = [];
  const pick = pickerFor(`deal:${luck}`);

  return (round) => {
    let saved = deck.keys.length > 0 ? dealAgain(seen, deck, seenBefore, pick) : seen;
    if (hasSecrets(borrowed)) {
      const number = round % DONORS.games;
      donors[number] ??= mostAlike(game, question, `${luck}:${number}`);
      saved = fillSecrets(saved, donors[number], borrowed, player);
    }
    return { state, saved, chance: randomFor(`dice:${luck}`, round), moveCount };
  };
}
