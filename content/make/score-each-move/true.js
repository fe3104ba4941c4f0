function strategy(game, moves, player) {
  let best = moves[0];
  let bestScore = -Infinity;
  for (const move of moves) {
    const points = scoreOf(move, player);
    if (points > bestScore) {
      best = move;
      bestScore = points;
    }
  }
  return best;
}

function scoreOf(move, player) {
  const after = lookAhead(move);
  if (after.winner === player) {
    return 100;
  }
  const fromMiddle = Math.abs(move.value - 3);
  return after.game.longest * 2 - fromMiddle;
}
