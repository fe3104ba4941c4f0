import type { CallFailure, CallRequest } from '../languages/language.ts';

const SMALL = { gameCharacters: 200, replyCharacters: 1000, replies: 20_000 };
const COSTLY = { steps: 500_000, replies: 500 };

export interface Outcome {
  result: string | CallFailure;
  /** It took so many steps that tracing all of it would hold the table up. */
  isCostly: boolean;
}

const isSmall = (request: CallRequest): boolean =>
  !('game' in request) || request.game.length <= SMALL.gameCharacters;

/**
 * Nothing outlives a call into a game, so one that rolls no dice always gives the same reply. A small
 * game comes to the same position again and again, and the inspector repeats even a costly call.
 */
export class ReplyCache {
  readonly #small = new Map<string, Outcome>();
  readonly #costly = new Map<string, Outcome>();

  static outcomeOf(result: string | CallFailure, steps: number): Outcome {
    return { result, isCostly: steps > COSTLY.steps };
  }

  /** `work` makes the call, and says whether it would end the same way again. */
  recall(request: CallRequest, work: () => Outcome & { isRepeatable: boolean }): Outcome {
    if (/^(rule|playout|lastTried|strategy)$/.test(request.kind)) return work();
    const key = isSmall(request) || this.#costly.size > 0 ? JSON.stringify(request) : '';
    const known = this.#small.get(key) ?? this.#costly.get(key);
    if (known) return known;
    const outcome = work();
    const { result, isCostly, isRepeatable } = outcome;
    const isShort = typeof result === 'string' && result.length <= SMALL.replyCharacters;
    if (isRepeatable && isCostly) add(this.#costly, JSON.stringify(request), outcome, COSTLY);
    else if (isRepeatable && isShort && isSmall(request)) add(this.#small, key, outcome, SMALL);
    return outcome;
  }

  clear(): void {
    this.#small.clear();
    this.#costly.clear();
  }
}

function add(
  cache: Map<string, Outcome>,
  key: string,
  outcome: Outcome,
  { replies }: { replies: number },
): void {
  if (cache.size === replies) cache.clear();
  cache.set(key, outcome);
}
