// Three in a line wins. With every line blocked, it is a draw.
const title = 'Tic-tac-toe';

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
      description: 'Look at the lines',
      always: [
        { guard: 'hasLine', target: 'won' },
        { guard: 'isAllBlocked', target: 'drawn' },
        { actions: 'passTurn', target: 'choosing' },
      ],
    },
    won: { description: 'Someone has won', tags: 'over' },
    drawn: { description: 'A draw', tags: 'over' },
  },
};

// The cells are numbered from 0, row by row.
const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
];

function start() {
  return { cells: Array(9).fill(''), player: 1 };
}

// The marks on each of the eight lines: ['XO', '', 'XXX', ...]
function linesOf(game) {
  const found = [];
  for (const [a, b, c] of LINES) {
    found.push(game.cells[a] + game.cells[b] + game.cells[c]);
  }
  return found;
}

// Only an empty cell can be marked.
function isFree(game, cell) {
  return game.cells[cell] === '';
}

function markCell(game, cell) {
  game.cells[cell] = game.player === 1 ? 'X' : 'O';
}

// Three of one mark in a line win.
function hasLine(game) {
  const lines = linesOf(game);
  return lines.includes('XXX') || lines.includes('OOO');
}

// It is a draw once every line holds both an X and an O.
function isAllBlocked(game) {
  for (const marks of linesOf(game)) {
    if (!marks.includes('X') || !marks.includes('O')) {
      return false;
    }
  }
  return true;
}

function passTurn(game) {
  game.player = game.player === 1 ? 2 : 1;
}

function winner(game) {
  return hasLine(game) ? game.player : 0;
}

function turn(game) {
  return game.player;
}

function show(game) {
  return [grid(game.cells, 3, { press: 'mark' })];
}
