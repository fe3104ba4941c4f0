import { unlessRefused } from '../../core/message.ts';
import { dataOf } from '../../languages/saved-game.ts';
import type { SecretKeys } from '../masking.ts';
import type { Rules } from '../rules.ts';
import type { Turn } from '../simulator.ts';
import { leavesOf } from '../table/parts.ts';

/** The text of each list of cards that the player in turn is shown. */
function cardsShown(rules: Rules, { saved, state, chance, moveCount, player }: Turn): string[] {
  const lastWait = { saved, state, over: false, moves: moveCount };
  const table = unlessRefused(() => rules.show({ saved, chance, people: [], lastWait }, player));
  return leavesOf(table?.parts ?? []).flatMap((part) =>
    part.part === 'cards'
      ? JSON.stringify(part.items.map(({ token }) => 'card' in token && token.card))
      : [],
  );
}

/**
 * A file may put all the hands in `hidden`, and still draw each player's own. What the table shows
 * a player is no secret from them, so for this turn such a key counts as `hiddenFromOthers`.
 */
export function secretsAt(rules: Rules, keys: SecretKeys, turn: Turn): SecretKeys {
  if (keys.hidden.length === 0) return keys;
  const game = dataOf(turn.saved);
  function isShown(key: string): boolean {
    const hand: unknown = Array.isArray(game[key]) && game[key][turn.player - 1];
    if (!Array.isArray(hand) || typeof hand[0] !== 'string') return false;
    return cardsShown(rules, turn).includes(JSON.stringify(hand));
  }
  const hands = keys.hidden.filter(isShown);
  return {
    hidden: keys.hidden.filter((key) => !hands.includes(key)),
    hiddenFromOthers: [...keys.hiddenFromOthers, ...hands],
  };
}
