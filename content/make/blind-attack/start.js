// A face-down piece may be attacked. Red is player 1.
const title = 'Banqi: blind attack';

const machine = {
  initial: 'choosing',
  states: {
    choosing: {},
  },
};

const hidden = ['underneath'];

const COLUMNS = 4;
const CELLS = 12;
const FACE_DOWN = 'X';
const EMPTY = '-';

// Capital letters are red, and small letters are black.
const ARMY = 'KGRNPP';
const RANKS = { K: 5, G: 4, R: 3, N: 2, P: 1 };

function start() {
  return {
    board: Array(CELLS).fill(FACE_DOWN),
    underneath: shuffle([...ARMY, ...ARMY.toLowerCase()]),
    player: 1,
    quietSteps: 0,
  };
}

// 1 for red, 2 for black, and 0 if face down or empty.
function ownerOf(letter) {
  if (letter === FACE_DOWN || letter === EMPTY) {
    return 0;
  }
  return letter === letter.toUpperCase() ? 1 : 2;
}

function otherPlayer(game) {
  return game.player === 1 ? 2 : 1;
}

// The cells above, below, left and right of this one.
function neighbours(cell) {
  const column = cell % COLUMNS;
  const found = [cell - COLUMNS, cell + COLUMNS];
  if (column > 0) {
    found.push(cell - 1);
  }
  if (column < COLUMNS - 1) {
    found.push(cell + 1);
  }
  return found.filter((other) => other >= 0 && other < CELLS);
}

// A soldier takes a general, who cannot take a soldier.
function outranks(mine, theirs) {
  const attacker = mine.toUpperCase();
  const defender = theirs.toUpperCase();
  if (attacker === 'P' && defender === 'K') {
    return true;
  }
  if (attacker === 'K' && defender === 'P') {
    return false;
  }
  return RANKS[attacker] >= RANKS[defender];
}

// Is this your piece, and that a face-up enemy it may take?
function canTake(game, from, to) {
  const mine = game.board[from];
  const theirs = game.board[to];
  return (
    ownerOf(mine) === game.player &&
    ownerOf(theirs) === otherPlayer(game) &&
    outranks(mine, theirs)
  );
}

// Is this your piece, and that cell empty or one it may take?
function canGo(game, from, to) {
  if (game.board[to] === EMPTY) {
    return ownerOf(game.board[from]) === game.player;
  }
  return canTake(game, from, to);
}

// A player with nothing to flip and no step to make loses.
function cannotMove(game) {
  if (game.board.includes(FACE_DOWN)) {
    return false;
  }
  for (let from = 0; from < CELLS; from++) {
    for (const to of neighbours(from)) {
      if (canGo(game, from, to)) {
        return false;
      }
    }
  }
  return true;
}

// Write your guards and actions here.

function turn(game) {
  return game.player;
}

function show(game) {
  const pieces = game.board.map((letter) => piece(letter));
  const moves = { press: 'flip', move: 'step', to: neighbours };
  return [
    grid(pieces, COLUMNS, moves),
    score('Quiet steps', game.quietSteps),
  ];
}
