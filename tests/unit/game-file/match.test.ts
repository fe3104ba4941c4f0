import { expect, test } from 'vitest';
import { Refusal } from '../../../src/core/message.ts';
import { rateOf, resultOf } from '../../../src/game-file/players/match-result.ts';
import { runMatch } from '../../../src/sandbox/worker/run-match.ts';
import { inPython, starter as pythonStarter, t as inPythonsWords } from '../python/files.ts';
import { changed, gameOf, replayed, starter, t, workerInThisThread } from './files.ts';
import { exactOdds, holdAt, holdAtInPython, PIG } from './pig.ts';

const worker = workerInThisThread(inPython);
const RANDOM = { kind: 'random' };
const specOf = (player) => (player.kind ? player : { kind: 'file', ...player });
const played = (game, games, ...players) =>
  runMatch(worker, { game, games, players: players.map(specOf) });
const match = async (game, games, ...players) =>
  resultOf(await played(game, games, ...players), players.length);
const doing = (body) => ({ source: `function strategy(game, moves, player) {\n${body}\n}` });
const doingInPython = (body) => ({
  lang: 'python',
  source: `def strategy(game, moves, player):\n${body.replace(/^/gm, '    ')}\n`,
});

test.each([
  [10, 4],
  [7, 12],
])('holding at %i against %i wins within the margin of its exact odds', async (one, other) => {
  const { wins, games } = await match(PIG, 1000, holdAt(one), holdAt(other));
  const { low, high } = rateOf(wins[0], games);
  const exact = exactOdds([one, other]);
  expect(Math.abs(exact - 0.5)).toBeGreaterThan(0.04);
  expect(exact).toBeGreaterThan(low);
  expect(exact).toBeLessThan(high);
});

test('the seats rotate on each seed, XState replays each game, and the language makes no difference', async () => {
  const games = await played(PIG, 6, holdAt(10), holdAt(4));
  expect(games.map(({ seed, seats }) => `${seed}:${seats}`)).toEqual([
    '1:0,1',
    '1:1,0',
    '2:0,1',
    '2:1,0',
    '3:0,1',
    '3:1,0',
  ]);
  for (const { seed, moves, seats, winners } of games) {
    const { phase, context } = await replayed(PIG.source, `seed=${seed}&moves=${moves}`);
    expect([phase, [seats[context.player - 1]]]).toEqual(['won', winners]);
  }
  expect(await played(PIG, 6, holdAtInPython(10), holdAt(4))).toEqual(games);
});

test.each([
  ['crashes', 'game.nothing.here;', /^Line 2, in strategy/],
  ['returns no move', 'return "roll";', /returned 'roll', which is not a legal move/],
  ['returns an illegal move', 'return { event: "hold" };', /not a legal move/],
  ['looks ahead at no move', 'return lookAhead("roll");', /^Line 2.*lookAhead was given roll/],
  ['does not parse', 'return (;', /^Line 2/],
])('a player that %s loses each game, and is told why', async (_, body, why) => {
  const games = await played(PIG, 4, doing(body), RANDOM);
  expect(resultOf(games, 2)).toEqual({ games: 4, wins: [0, 4], draws: 0, faults: [4, 0] });
  expect(t(games[0].faults[0].why)).toMatch(why);
});

test('after three games out of budget, a player forfeits the rest', async () => {
  const games = await played(PIG, 8, doing('for (;;) Math.random();'), RANDOM);
  expect(games.map(({ faults: [fault] }) => fault.isOverBudget)).toEqual([
    true,
    true,
    true,
    ...Array(5),
  ]);
  expect(resultOf(games, 2)).toEqual({ games: 8, wins: [0, 8], draws: 0, faults: [8, 0] });
});

test('a player that the watchdog has to stop forfeits, and the other does not', async () => {
  const stalling = specOf(doing('return moves[0]; // stalls'));
  let players = [];
  let next;
  const watched = {
    async call(name, ...args) {
      if (name === 'beginMatch') [players, next] = [args[0].players, undefined];
      const isAsked = args[0] > 0 ? players.includes(stalling) : players[next] === stalling;
      if (name === 'continueMatch' && isAsked) throw new Refusal('edit.stalled');
      const reply = await worker.call(name, ...args);
      next = reply?.next;
      return reply;
    },
  };
  const games = await runMatch(watched, {
    game: PIG,
    games: 4,
    players: [specOf(holdAt(9)), stalling],
  });
  expect(resultOf(games, 2)).toEqual({ games: 4, wins: [4, 0], draws: 0, faults: [0, 4] });
});

test.each([
  [
    'JavaScript',
    doing(`if (game.scores[player - 1] === 0 && Array.prototype.at === 'kept') throw 1;
      if (game.scores[player - 1] > 0) Array.prototype.at = 'kept';
      return Math.random() < 2 && moves[moves.length - 1];`),
  ],
  [
    'Python',
    doingInPython(`import math, random
if game['scores'][player - 1] == 0 and hasattr(math, 'kept'): raise ValueError
if game['scores'][player - 1] > 0: math.kept = random.random()
return moves[-1] if random.random() < 2 else None`),
  ],
])('a player in %s keeps nothing between games, and cannot reach its twin', async (_, player) => {
  expect((await match(PIG, 6, player, player)).faults).toEqual([0, 0]);
});

test('a player that changes a variable of its own is told so', async () => {
  const source = 'seen = []\ndef strategy(game, moves):\n    seen.append(1)\n    return moves[0]\n';
  const [game] = await played(PIG, 1, { source, lang: 'python' }, RANDOM);
  expect(inPythonsWords(game.faults[0].why)).toMatch(/^Line 3.*seen, but a strategy keeps nothing/);
});

test('a player sees its own hand, no other, and every selection that is accepted', async () => {
  const player = doing(`
    game.hands.forEach((hand, seat) => {
      if (hand.includes('??') === (seat === player - 1)) throw 1;
    });
    return moves.findLast((move) => move.event === 'play') ?? moves[0];`);
  const games = await played({ source: starter('big-two') }, 2, player, RANDOM, RANDOM, RANDOM);
  expect(resultOf(games, 4).faults).toEqual([0, 0, 0, 0]);
  expect(games.flatMap(({ moves }) => moves).join()).toMatch(/play:\d+-\d+/);
});

test('looking ahead tells nothing of the real dice', async () => {
  const cheat = doing(`const roll = moves[0];
    return moves.length > 1 && lookAhead(roll).game.die === 1 ? moves[1] : roll;`);
  const { wins } = await match(PIG, 200, cheat, holdAt(10));
  // One that never rolled a 1 after its first roll would win over 85%.
  expect(wins[0]).toBeLessThan(120);
});

test('a JavaScript player looks ahead in a Python game', async () => {
  const player = doing(`const win = moves.find((move) => lookAhead(move).winner === player);
    if (!win && moves.some((move) => lookAhead(move).game.cells[move.value] === '')) throw 1;
    return win ?? moves[0];`);
  const [inJavaScript, other] = [
    { source: starter('tic-tac-toe') },
    { source: pythonStarter('tic-tac-toe'), lang: 'python' },
  ];
  const result = await match(other, 20, player, RANDOM);
  expect(result.faults).toEqual([0, 0]);
  expect(result).toEqual(await match(inJavaScript, 20, player, RANDOM));
});

test("a game's own strategy gets `game` with its classes", async () => {
  const source = `${changed(PIG.source, 'die: 0,', 'die: 0, rule: new Rule(),')}
    class Rule { says(game) { return game.turnPoints > 9 ? 'hold' : 'roll'; } }
    function strategy(game) { return { event: game.rule.says(game) }; }`;
  expect(await match({ source }, 10, { source }, holdAt(4))).toEqual(
    await match(PIG, 10, holdAt(10), holdAt(4)),
  );
});

test('pauses pass by themselves, and are in the record', async () => {
  const source = starter('memory');
  const [{ seed, moves }] = await played({ source }, 1, RANDOM, RANDOM);
  expect(moves).toContain('after');
  expect((await replayed(source, `seed=${seed}&moves=${moves}`)).legal).toEqual([]);
});

test("a game's own crash is found by XState, and is nobody's fault", async () => {
  const source = changed(
    PIG.source,
    'function keepPoints(game) {',
    'function keepPoints(game) { null.x;',
  );
  const [game] = await played({ source }, 1, holdAt(2), holdAt(2));
  expect(game).toMatchObject({ winners: [], faults: [] });
  expect(t(game.crash)).toContain('in keepPoints');
});

test('a `strategy` that another function uses is no player', async () => {
  const own = `${PIG.source}\nfunction strategy() { return 1; }\nfunction advise() { return strategy(); }`;
  expect((await gameOf(own)).program.hasStrategy).toBe(false);
  expect((await gameOf(`${PIG.source}\n${holdAt(3).source}`)).program.hasStrategy).toBe(true);
});
