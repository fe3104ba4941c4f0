import { readFileSync } from 'node:fs';

/** Pig to 20. */
export const PIG = { source: readFileSync('content/make/pig/true.js', 'utf8') };

export const holdAt = (points) => ({
  source: `function strategy(game, moves) {
  return moves.find((move) => move.event === (game.turnPoints >= ${points} ? 'hold' : 'roll'));
}`,
});

export const holdAtInPython = (points) => ({
  lang: 'python',
  source: `def strategy(game, moves):
    return {'event': 'hold' if game['turnPoints'] >= ${points} else 'roll'}
`,
});

/** The chance that the first of two such players wins, if they take turns to start. */
export function exactOdds(limits, goal = 20) {
  // For each player in turn, their chance at the start of a turn, by both scores.
  const chances = [0, 1].map(() => Array.from({ length: goal }, () => Array(goal).fill(0.5)));
  function chanceOf(player, mine, theirs, points) {
    const afterPassing = (score) => (score >= goal ? 1 : 1 - chances[1 - player][theirs][score]);
    if (points >= limits[player]) return afterPassing(mine + points);
    const rolls = [2, 3, 4, 5, 6].map((die) => chanceOf(player, mine, theirs, points + die));
    return rolls.reduce((sum, chance) => sum + chance, afterPassing(mine)) / 6;
  }
  for (let pass = 0; pass < 60; pass++)
    for (const [player, table] of chances.entries())
      for (const [mine, row] of table.entries())
        for (const theirs of row.keys()) row[theirs] = chanceOf(player, mine, theirs, 0);
  return (chances[0][0][0] + 1 - chances[1][0][0]) / 2;
}
