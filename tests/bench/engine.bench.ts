import { test } from 'playwright/test';
import { source } from '../e2e/source.ts';
import { FACEUP, faceup } from './commands.ts';
import { say } from './figures.ts';
import { playMatch } from './match.ts';

const {
  PEER_BANQI,
  MATCH_ENGINE,
  MATCH_PAIRS = '20',
  MATCH_MS = '500',
  MATCH_AT_ONCE = '1',
} = process.env;

test('Banqi search', () => {
  const positions = [
    'game=banqi&seed=1&moves=a1,b2,c3,d4,a5,b6',
    'game=banqi&board=Xr-X/-C-p/XnXX/-G-m/X-P-/g-XN/-R-X/XkXP&turn=red',
    'game=banqi&board=n--P/-m--/g--G/R-N-/-P-K/rC--/-M-p/c--k&turn=red',
  ];
  const { lines, memory } = faceup(['best', '--ms', '2000'], positions);
  lines.forEach(({ nodes, ms, depth }, index) =>
    say(
      `Banqi search, ${['opening', 'middle game', 'all face up'][index]}`,
      (1000 * nodes) / ms,
      'nodes a second',
      `(depth ${depth})`,
    ),
  );
  say('  memory, at most 64 MB', ...memory);
});

test('Banqi match', async () => {
  test.skip(!PEER_BANQI, 'Set PEER_BANQI to an MGTP command.');
  const { points, tallies } = await playMatch(
    [MATCH_ENGINE ?? `${FACEUP} engine --ms ${MATCH_MS} --log nodes`, PEER_BANQI],
    {
      pairs: Number(MATCH_PAIRS),
      timeLeft: 2 * Number(MATCH_MS),
      atOnce: Number(MATCH_AT_ONCE),
      onGame: ({ pair, points, reason, history }) =>
        console.log(
          `pair ${pair + 1}: ${points} (${reason}) ${source.writeRecord(history.record)}`,
        ),
    },
  );
  // The two games of a pair share their luck, so the error is taken over pairs.
  const shares = points.map(([one, other]) => (one + other) / 2);
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const error = Math.sqrt(
    shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) /
      (shares.length - 1) /
      shares.length,
  );
  const [won, drawn, lost] = [1, 0.5, 0].map(
    (result) => points.flat().filter((each) => each === result).length,
  );
  say(
    'share of the points',
    100 * mean,
    '%',
    `(standard error ${(100 * error).toFixed(1)}; won ${won}, drawn ${drawn}, lost ${lost})`,
  );
  tallies.forEach(({ moves, ms, nodes, seconds, forfeits }, side) => {
    say(`${side ? 'the peer' : 'ours'}: time a move`, ms / moves, 'ms', `(${forfeits} forfeits)`);
    if (seconds > 0) say('  search speed, by its own count', nodes / seconds, 'nodes a second');
  });
});
