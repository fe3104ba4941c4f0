// Three in a line wins. With every line blocked, it is a draw.
const title = 'Tic-tac-toe';

const machine = {
  initial: 'choosing',
  states: {
    choosing: { description: 'A player chooses' },
    checking: { description: 'Look at the lines' },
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

// Write your guards and actions here.

function turn(game) {
  return game.player;
}

function show(game) {
  return [grid(game.cells, 3, { press: 'mark' })];
}
