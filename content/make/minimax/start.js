// Take turns to mark a cell. Three in a line wins.
const title = 'Tic-tac-toe';

// Tries each move, and keeps the best.
function strategy(game, moves, player) {
  const scores = moves.map((move) => scoreOf(move, player));
  return moves[scores.indexOf(Math.max(...scores))];
}

// 1 is a win for the player, -1 a loss, and 0 a draw.
function scoreOf(move, player) {
  const after = lookAhead(move);
  if (after.over) {
    if (after.winner === 0) {
      return 0;
    }
    return after.winner === player ? 1 : -1;
  }
  // The game goes on. What is this move worth?
  return 0;
}

const machine = {
  initial: 'choosing',
  states: {
    choosing: {
      description: 'A player chooses',
      on: {
        mark: {
          guard: 'isFree',
          actions: 'markCell',
          target: 'checking',
        },
      },
    },
    checking: {
      description: 'Look for a line',
      // The last free cell can still win, so ask that first.
      always: [
        { guard: 'hasLine', target: 'won' },
        { guard: 'isFull', target: 'drawn' },
        { actions: 'passTurn', target: 'choosing' },
      ],
    },
    won: { description: 'Someone has won', tags: 'over' },
    drawn: { description: 'A draw', tags: 'over' },
  },
};

const MARKS = { 1: 'X', 2: 'O' };

// The cells are numbered from 0, row by row.
const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
];

function start() {
  return { cells: Array(9).fill(''), player: 1 };
}

// Only an empty cell can be marked.
function isFree(game, cell) {
  return game.cells[cell] === '';
}

function markCell(game, cell) {
  game.cells[cell] = MARKS[game.player];
}

// Three of your marks in a line win.
function hasLine(game) {
  const mark = MARKS[game.player];
  for (const line of LINES) {
    if (line.every((cell) => game.cells[cell] === mark)) {
      return true;
    }
  }
  return false;
}

// A full board with no line is a draw.
function isFull(game) {
  return !game.cells.includes('');
}

function passTurn(game) {
  game.player = game.player === 1 ? 2 : 1;
}

function turn(game) {
  return game.player;
}

function winner(game) {
  return hasLine(game) ? game.player : 0;
}

function show(game) {
  return [grid(game.cells, 3, { press: 'mark' })];
}
