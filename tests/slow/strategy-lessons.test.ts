import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTask } from '../../src/build/content/tasks.ts';
import { judgePlayer } from '../../src/course/make/player-task.ts';
import { resultOf } from '../../src/game-file/players/match-result.ts';
import { runMatch } from '../../src/sandbox/worker/run-match.ts';
import { changed, starter, workerInThisThread } from '../unit/game-file/files.ts';
import { inPython } from '../unit/python/files.ts';

const worker = workerInThisThread(inPython);
const read = (id, file) => readFileSync(`content/make/${id}/${file}`, 'utf8');

/** Changes to start.py: what the hints lead to, and what falls short. */
const ANSWERS = {
  'when-to-hold': { from: '>= 2:', right: ['>= 16:', '>= 25:'], wrong: ['>= 20:'] },
  'how-many-games': {
    from: '>= 20:',
    right: [">= 20 and game['scores'][2 - player] < 30:"],
    wrong: ['>= 17:'],
  },
  'score-each-move': {
    from: '    return 0\n',
    right: [
      "    return after.game['longest'] - abs(move['value'] - 3)\n",
      "    if any(look_ahead(each).winner for each in after.moves): return -100\n    return -abs(move['value'] - 3)\n",
    ],
    wrong: ["    return move['value']\n"],
  },
  minimax: {
    from: 'worth?\n    return 0\n',
    right: [
      '\n    scores = [score_of(each, player) for each in after.moves]\n    return max(scores) if after.player == player else min(scores)\n',
    ],
    wrong: ['\n    return -any(look_ahead(each).winner for each in after.moves)\n'],
  },
};

describe.each(Object.keys(ANSWERS))('%s', (id) => {
  const judge = async (source, lang) =>
    judgePlayer(worker, (await readTask(id)).requirements, { source, lang }, true);

  test('the start fails in both languages, and the model answer passes', async () => {
    expect((await judge(read(id, 'start.js'))).kind).toBe('outplayed');
    expect((await judge(read(id, 'start.py'), 'python')).kind).toBe('outplayed');
    expect(await judge(read(id, 'true.js'))).toMatchObject({ kind: 'passed' });
    expect(await judge(read(id, 'true.py'), 'python')).toMatchObject({ kind: 'passed' });
  });

  test('the hints lead to a pass, and a near miss fails without a fault', async () => {
    const { from, right, wrong } = ANSWERS[id];
    for (const to of [...right, ...wrong]) {
      const { kind, summary } = await judge(changed(read(id, 'start.py'), from, to), 'python');
      expect([kind, summary.fault], `${to} ${summary.wins}/${summary.games}`).toEqual([
        right.includes(to) ? 'passed' : 'outplayed',
        undefined,
      ]);
    }
  });
});

test("changing the rules in one's own file wins nothing", async () => {
  const source = changed(read('when-to-hold', 'start.js'), 'random(6) + 1', '6');
  const { requirements } = await readTask('when-to-hold');
  expect((await judgePlayer(worker, requirements, { source }, true)).kind).toBe('outplayed');
});

test('the built-in player loses no game of tic-tac-toe', async () => {
  const game = { source: starter('tic-tac-toe') };
  const opponent = { kind: 'file', source: read('minimax', 'opponent.js') };
  const games = await runMatch(worker, {
    game,
    games: 20,
    players: [{ kind: 'computer' }, opponent],
  });
  expect(resultOf(games, 2).wins[1]).toBe(0);
});
