import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { source } from '../e2e/source.ts';

const REPLY_WITHIN_MS = 30_000;
// What an engine says of its search on standard error, if anything.
const SEARCH_REPORT = /nodes?:?\s*(\d+).*?(?:seconds|wall):?\s*([\d.]+)/i;

/** Starts an MGTP command. `tally` collects its moves, time and nodes. */
function start(command, tally) {
  const child = spawn(command, { shell: true });
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  createInterface({ input: child.stderr }).on('line', (line) => {
    const [, nodes = 0, seconds = 0] = SEARCH_REPORT.exec(line) ?? [];
    tally.nodes += Number(nodes);
    tally.seconds += Number(seconds);
  });
  /** The reply's text, or undefined if the engine refuses, hangs or has died. */
  async function ask(request) {
    child.stdin.write(`${request}\n`);
    const timer = setTimeout(() => child.stdout.destroy() && lines.return(), REPLY_WITHIN_MS);
    let line;
    do line = await lines.next();
    while (!line.done && !/^[=?]/.test(line.value));
    clearTimeout(timer);
    return /^=\d*\s*(.*)/.exec(line.value ?? '')?.[1].trim();
  }
  return { ask, tally, stop: () => ask('5 quit').then(() => child.kill()) };
}

/** One game, refereed by our machine. A move that is not legal resigns. Returns the first player's points. */
async function playGame(players, seed, timeLeft) {
  let history = source.play(`game=banqi&seed=${seed}`);
  const tell = (request) => Promise.all(players.map(({ ask }) => ask(request)));
  for (const request of [
    '7 reset_board',
    '8 num_repetition 3',
    '9 num_moves_to_draw 60',
    '14 ready',
  ])
    await tell(request);
  for (let ply = 0; !history.positions[ply].context.result; ply++) {
    const { turn } = history.positions[ply].context;
    const { ask, tally } = players[ply % 2];
    for (const colour of ['red', 'black']) await ask(`16 time_left ${colour} ${timeLeft}`);
    const began = performance.now();
    const [from, to] = (await ask(`12 genmove ${turn ?? 'unknown'}`))?.split(/\s+/) ?? [];
    tally.ms += performance.now() - began;
    tally.moves++;
    try {
      history = source.extend(
        history,
        ply,
        history.game.notation.readMove(from === to ? from : `${from}-${to}`),
      );
    } catch {
      tally.forfeits++;
      return { points: ply % 2, reason: 'forfeit', history };
    }
    const { last } = source.report(history);
    await tell(from === to ? `11 flip ${from} ${last.piece}` : `10 move ${from} ${to}`);
  }
  const { result, firstColour } = history.positions.at(-1).context;
  return {
    points: result.winner ? Number(result.winner === firstColour) : 0.5,
    reason: result.reason,
    history,
  };
}

/** Plays pairs of games on one shuffle, with sides swapped. `points` are the first command's, pair by pair. */
export async function playMatch(commands, { pairs, timeLeft, atOnce = 1, onGame = () => {} }) {
  const tallies = commands.map(() => ({ moves: 0, ms: 0, nodes: 0, seconds: 0, forfeits: 0 }));
  const points = Array.from({ length: pairs }, () => []);
  const games = points.flatMap((_, pair) => [0, 1].map((first) => ({ pair, first })));
  async function table() {
    for (let game; (game = games.shift());) {
      const players = [game.first, 1 - game.first].map((side) =>
        start(commands[side], tallies[side]),
      );
      const played = await playGame(players, `match-${game.pair}`, timeLeft);
      await Promise.all(players.map(({ stop }) => stop()));
      const won = game.first === 0 ? played.points : 1 - played.points;
      points[game.pair].push(won);
      onGame({ ...game, ...played, points: won });
    }
  }
  await Promise.all(Array.from({ length: atOnce }, table));
  return { points, tallies };
}
