// It holds as soon as it has 8 points.
function strategy(game, moves) {
  if (game.turnPoints >= 8) {
    return { event: 'hold' };
  }
  return { event: 'roll' };
}
