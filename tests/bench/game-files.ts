// The source imports scripts as text, so the benchmark loads it through Vite.
import { chooseMove } from '../../src/game-file/computer/computer.ts';
import { openFile } from '../../src/game-file/open-file.ts';
import { Match } from '../../src/game-file/players/match.ts';
import { resultOf } from '../../src/game-file/players/match-result.ts';
import { randomPlayer } from '../../src/game-file/players/player.ts';
import { Playout } from '../../src/game-file/playout.ts';

export { rateOf } from '../../src/game-file/players/match-result.ts';

export async function randomMoves(source, most) {
  const playout = new Playout((await openFile(source)).game);
  playout.finish(() => playout.begin('1'), 'moves', most);
  return playout.moves;
}

/** The built-in player against others, with the time of each move that it had to think about. */
export async function computerAgainst(source, level, others, games, onGame = () => {}) {
  const { game } = await openFile(source);
  const times = [];
  const computer = {
    choose(question) {
      const start = performance.now();
      const move = chooseMove(game, question, level);
      if (question.moves.length > 1) times.push(performance.now() - start);
      return move;
    },
  };
  const players = [computer, ...others.map((choose) => (choose ? { choose } : randomPlayer))];
  const played = [];
  for (const step of new Match(game, players, { games }).play()) {
    if (typeof step === 'number') continue;
    played.push(step);
    onGame(resultOf(played, players.length), times);
  }
  return { ...resultOf(played, players.length), times };
}
