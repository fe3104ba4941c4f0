// It holds at 20 points, or as soon as that wins.
function strategy(game, moves, player) {
  const wins = game.scores[player - 1] + game.turnPoints >= 50;
  return { event: wins || game.turnPoints >= 20 ? 'hold' : 'roll' };
}
