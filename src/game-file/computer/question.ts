import { fingerprintOf } from '../../core/fingerprint.ts';
import type { MoveEvent } from '../../languages/simulation.ts';
import { hasSecrets, maskGame, type SecretKeys } from '../masking.ts';
import type { Turn } from '../simulator.ts';
import { itemsShownIn } from './deal.ts';

/** All that a computer player is told. It has no secret, and not the seed. */
export interface Question {
  state: string;
  player: number;
  /** The saved game, masked for the player's own seat. */
  seen: string;
  /** The cards and the like that it has been shown earlier in this game. */
  seenBefore: string[];
  moves: MoveEvent[];
  moveCount: number;
  /** A seed for its own chance. The game's dice cannot be told from it. */
  luck: string;
}

/** `earlier` has the saved game at each position before this one. */
export function questionAt(turn: Turn, keys: SecretKeys, earlier: string[]): Question {
  const { state, player, moves, moveCount } = turn;
  return {
    state,
    player,
    seen: maskGame(turn.saved, keys, player),
    moves,
    moveCount,
    // These two are worked out only for a player that uses them.
    get seenBefore() {
      const views = hasSecrets(keys) ? earlier.map((saved) => maskGame(saved, keys, player)) : [];
      return [...new Set(views.flatMap(itemsShownIn))];
    },
    get luck() {
      return fingerprintOf(`${turn.chance.join()}:${moveCount}`);
    },
  };
}
