import { message, type Message } from '../core/message.ts';
import type { CallRequest } from '../languages/language.ts';
import { LIMITS } from '../languages/limits.ts';

export type Resource = 'steps' | 'rolls' | 'ruleCalls';
export type Limits = Record<Resource, number>;

export function limitsFor({ kind }: CallRequest, stepCost: number): Limits {
  if (kind === 'strategy')
    return { ...LIMITS, steps: LIMITS.strategySteps / stepCost, rolls: LIMITS.strategyRolls };
  const runsActions = kind === 'action' || kind === 'playout' || kind === 'step';
  return runsActions ? { ...LIMITS, steps: LIMITS.actionSteps / stepCost } : LIMITS;
}

/** Whether a call was stopped for doing too much, and not for doing something wrong. */
export const isOverBudget = (cause?: Message): boolean =>
  /^sandbox\.(steps|rolls|memory)$/.test(cause?.code ?? '');

/** The work that one call has done, against what it may. */
export class Budget {
  readonly spent: Limits = { steps: 0, rolls: 0, ruleCalls: 0 };
  /** The first limit that was passed. */
  exceeded?: Resource;
  readonly #limits: Limits;
  readonly #spentBefore = { ...this.spent };

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** False once any limit has been passed. */
  spend(resource: Resource, amount = 1): boolean {
    this.spent[resource] += amount;
    if (this.spent[resource] - this.#spentBefore[resource] > this.#limits[resource])
      this.exceeded ??= resource;
    return !this.exceeded;
  }

  /** In a simulation, the limits are for each move. */
  renew(): void {
    this.#spentBefore.steps = this.spent.steps;
    this.#spentBefore.rolls = this.spent.rolls;
  }

  /** Which limit was passed, in words. */
  get reason(): Message | undefined {
    const { exceeded } = this;
    return exceeded && message(`sandbox.${exceeded}`, { most: this.#limits[exceeded] });
  }
}
