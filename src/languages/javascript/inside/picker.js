const MODULUS = 2 ** 31 - 1;

/** Chooses a simulation's moves without leaving the interpreter. It is Park and Miller's generator. */
export class Picker {
  /** @param {number} seed From 1 up to the modulus. */
  constructor(seed) {
    this.seed = seed;
  }

  /** @type {(count: number) => number} */
  below(count) {
    this.seed = (this.seed * 48_271) % MODULUS;
    return Math.floor((this.seed / MODULUS) * count);
  }
}
