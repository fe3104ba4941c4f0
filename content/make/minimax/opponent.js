// It takes a win, blocks a loss, and else moves at random.
function strategy(game, moves, player) {
  const win = moves.find((move) => lookAhead(move).winner === player);
  const safe = moves.filter((move) =>
    lookAhead(move).moves.every((answer) => !lookAhead(answer).winner),
  );
  const choices = safe.length > 0 ? safe : moves;
  return win ?? choices[random(choices.length)];
}
