import { randomFor, roll, type Random } from '../core/random.ts';

// What `Math.random` gives a student's code. Old records must replay for ever, so nothing here may change.

export interface Chance {
  /** From 0 up to 1. `stream` and `rollIndex` are as in `InterpreterHost.random`. */
  next(stream: string, rollIndex: number): number;
}

const GAME_SIDES = 2 ** 32;
const RULE_SIDES = 2 ** 30;

/** For a game's file. `start` and actions move `generator` on. Any other function has numbers of its own for each move. */
export class GameChance implements Chance {
  generator: Random;
  moveCount: number;
  #ownStream: Random = [];

  constructor(generator: Random, moveCount: number) {
    this.generator = generator;
    this.moveCount = moveCount;
  }

  next(stream: string, rollIndex: number): number {
    if (stream && rollIndex === 0)
      this.#ownStream = randomFor(`${this.generator.join()}:${stream}`, this.moveCount);
    const { value, random } = roll(stream ? this.#ownStream : this.generator, GAME_SIDES);
    if (stream) this.#ownStream = random;
    else this.generator = random;
    return value / GAME_SIDES;
  }
}

/** For one rule, which has no generator. The same inputs give the same numbers. */
export function ruleChance(args: unknown[]): Chance {
  let rolls = 0;
  return {
    next: () => roll(randomFor(JSON.stringify(args), rolls++), RULE_SIDES).value / RULE_SIDES,
  };
}
