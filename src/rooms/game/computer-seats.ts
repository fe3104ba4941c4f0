import { pickerFor } from '../../core/random.ts';
import type { Croupier } from './croupier.ts';
import type { Standing } from './dealer.ts';
import { FRAME_MS } from './sight.ts';

/** Even an instant move waits, so that the one before it can be seen. */
const LEAST_MS = 600;

/** Finds the computer's moves, one position at a time, without holding the room up. */
export class ComputerSeats {
  #pondering?: { standing: Standing; waitMs: number; moves?: string[] };

  /** Its move in this position, once it has one. Ask again as time passes. */
  moveAt(
    croupier: Croupier,
    standing: Standing,
    passedMs: number,
    mostMs: number,
  ): string | undefined {
    const { question, sights } = standing;
    if (this.#pondering?.standing !== standing) {
      const waitMs = Math.min(LEAST_MS + FRAME_MS * (sights[0].frames.length - 1), mostMs);
      const pondering = (this.#pondering = {
        standing,
        waitMs,
        moves: undefined as string[] | undefined,
      });
      void croupier
        .think(question, mostMs)
        .catch(() => [])
        .then((moves) => (pondering.moves = moves));
      return undefined;
    }
    this.#pondering.waitMs -= passedMs;
    const { waitMs, moves } = this.#pondering;
    if (!moves || waitMs > 0 || question.legal.length === 0) return undefined;
    // A game with no computer player of its own gets one that moves at random.
    const anyMove = pickerFor(standing.record)(question.legal);
    return moves.find((move) => question.legal.includes(move)) ?? anyMove;
  }
}
