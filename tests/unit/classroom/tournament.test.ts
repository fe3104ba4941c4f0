import { expect, test } from 'vitest';
import { readHomework, writeHomework } from '../../../src/classroom/homework.ts';
import { ownGameOf } from '../../../src/classroom/tournament/games.ts';
import { standingsOf } from '../../../src/classroom/tournament/standings.ts';
import { runTournament } from '../../../src/classroom/tournament/tournament.ts';
import { pack } from '../../../src/studio/link.ts';
import { changed, workerInThisThread } from '../game-file/files.ts';
import { holdAt, PIG } from '../game-file/pig.ts';

const LOOPING = { source: 'function strategy() { for (;;) Math.random(); }' };
const run = (workers, tournament) =>
  runTournament(
    Array.from({ length: workers }, () => workerInThisThread()),
    tournament,
    () => {},
  );

test('one worker and two give the same, and an entry that loops runs only three times', async () => {
  const tournament = {
    game: PIG,
    entries: [LOOPING, holdAt(2), holdAt(10), holdAt(10)],
    gamesAPair: 20,
  };
  const result = await run(2, tournament);
  expect(await run(1, tournament)).toEqual(result);
  expect(result.meetings.slice(0, 3).map(({ overruns }) => overruns[0])).toEqual([0, 3, 3]);
  expect(result.whyFaulty[0].values.cause.code).toBe('sandbox.rolls');
  const standings = standingsOf(result, 4);
  expect(standings.map(({ entry, place }) => [entry, place])).toEqual([
    [2, 1],
    [3, 1],
    [1, 3],
    [0, 4],
  ]);
  expect(standings[3]).toMatchObject({ games: 60, wins: 0, faults: 60 });
});

test('with three seats, random moves fill the third, and twins come out level', async () => {
  const source = [
    ['scores: [0, 0]', 'scores: [0, 0, 0]'],
    ['game.player === 1 ? 2 : 1', '(game.player % 3) + 1'],
    ['game.scores[0] >= GOAL ? 1 : 2', 'game.player'],
  ].reduce((text, [from, to]) => changed(text, from, to), PIG.source);
  const result = await run(1, {
    game: { source },
    entries: [holdAt(10), holdAt(10)],
    gamesAPair: 20,
  });
  const [one, other] = standingsOf(result, 2);
  expect(result.meetings[0].results).toMatch(/^[01x]{24}$/);
  expect(one.wins).toBe(other.wins);
});

test("a homework's link carries a teacher's own game", () => {
  const game = { title: '豬 & 骰子', code: pack(PIG.source) };
  const homework = readHomework(writeHomework({ items: ['a'], due: '', why: '', game }));
  expect(ownGameOf(homework)).toMatchObject({
    title: game.title,
    sources: { javascript: PIG.source },
  });
});
