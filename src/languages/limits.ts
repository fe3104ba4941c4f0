/**
 * What a student's code may use. Work is counted in steps and never in time, so the same code
 * gets the same result on any machine.
 */
export const LIMITS = {
  // For one call.
  steps: 5_000_000,
  rolls: 50_000,
  ruleCalls: 10_000,
  // An action may hold a game's own search. These two are divided by the language's `stepCost`.
  actionSteps: 25_000_000,
  strategySteps: 150_000_000,
  strategyRolls: 300_000,
  /** Roughly. A call that has many variables counts for more. */
  nestedCalls: 1000,
  memoryMb: 12,
  /** A result, or a saved game, as text. */
  characters: 600_000,
  // For the code of one rule.
  ruleCharacters: 10_000,
  ruleLines: 300,
};
