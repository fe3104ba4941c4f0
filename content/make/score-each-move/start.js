// Drop a disc. Four in a line wins.
const title = 'Four in a Row';

// Tries each move, and keeps the best.
function strategy(game, moves, player) {
  let best = moves[0];
  let bestScore = -Infinity;
  for (const move of moves) {
    const points = scoreOf(move, player);
    if (points > bestScore) {
      best = move;
      bestScore = points;
    }
  }
  return best;
}

// How good a move is. Higher is better.
function scoreOf(move, player) {
  const after = lookAhead(move);
  if (after.winner === player) {
    return 100;
  }
  return 0;
}

const machine = {
  initial: 'dropping',
  states: {
    dropping: {
      on: {
        drop: {
          guard: 'hasRoom',
          actions: 'dropDisc',
          target: 'checking',
        },
      },
    },
    checking: {
      always: [
        { guard: 'hasFour', target: 'over' },
        { guard: 'isFull', target: 'over' },
        { actions: 'passTurn', target: 'dropping' },
      ],
    },
    over: { tags: 'over' },
  },
};

const COLUMNS = 7;
const ROWS = 6;
const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];

function start() {
  const cells = Array(ROWS * COLUMNS).fill(0);
  return { cells, player: 1, longest: 0 };
}

// That column is full.
function hasRoom(game, column) {
  return game.cells[column] === 0;
}

// The player's discs that follow a cell, in one direction.
function countFrom(game, y, x, down, across) {
  let count = 0;
  y += down;
  x += across;
  while (y >= 0 && y < ROWS && x >= 0 && x < COLUMNS) {
    if (game.cells[y * COLUMNS + x] !== game.player) {
      break;
    }
    count += 1;
    y += down;
    x += across;
  }
  return count;
}

// It notes the longest line through the new disc.
function dropDisc(game, x) {
  let y = ROWS - 1;
  while (game.cells[y * COLUMNS + x] !== 0) {
    y -= 1;
  }
  game.cells[y * COLUMNS + x] = game.player;
  game.longest = 1;
  for (const [down, across] of DIRECTIONS) {
    const ahead = countFrom(game, y, x, down, across);
    const behind = countFrom(game, y, x, -down, -across);
    game.longest = Math.max(game.longest, ahead + behind + 1);
  }
}

// Four in a line win: across, down or slanting.
function hasFour(game) {
  return game.longest >= 4;
}

// A full board is a draw.
function isFull(game) {
  return !game.cells.includes(0);
}

function passTurn(game) {
  game.player = 3 - game.player;
}

function turn(game) {
  return game.player;
}

function winner(game) {
  return hasFour(game) ? game.player : 0;
}

function show(game) {
  const cells = game.cells.map((player) => disc(player));
  return [grid(cells, COLUMNS, { pressColumn: 'drop' })];
}
