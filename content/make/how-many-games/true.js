function strategy(game, moves, player) {
  const mine = game.scores[player - 1];
  const theirs = game.scores[2 - player];
  if (mine + game.turnPoints >= 50) {
    return { event: 'hold' };
  }
  if (game.turnPoints >= 20 && theirs < 30) {
    return { event: 'hold' };
  }
  return { event: 'roll' };
}
