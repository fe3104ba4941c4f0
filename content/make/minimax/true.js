// Tries each move, and keeps the best.
function strategy(game, moves, player) {
  const scores = moves.map((move) => scoreOf(move, player));
  return moves[scores.indexOf(Math.max(...scores))];
}

// 1 is a win for the player, -1 a loss, and 0 a draw.
function scoreOf(move, player) {
  const after = lookAhead(move);
  if (after.over) {
    if (after.winner === 0) {
      return 0;
    }
    return after.winner === player ? 1 : -1;
  }
  const scores = after.moves.map((next) => scoreOf(next, player));
  return after.player === player ? Math.max(...scores) : Math.min(...scores);
}
