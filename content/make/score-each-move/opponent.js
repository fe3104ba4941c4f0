// It takes a win if it has one, and else moves at random.
function strategy(game, moves, player) {
  const win = moves.find((move) => lookAhead(move).winner === player);
  return win ?? moves[random(moves.length)];
}
