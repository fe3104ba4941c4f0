// Turn a piece up, or step and capture. Red is player 1.
const title = 'Simple Banqi';

const machine = {
  initial: 'choosing',
  states: {
    choosing: {
      description: 'A player chooses',
      on: {
        flip: {
          guard: 'isFaceDown',
          actions: 'flipPiece',
          target: 'checking',
        },
        step: {
          guard: 'mayStep',
          actions: 'stepPiece',
          target: 'checking',
        },
      },
    },
    checking: {
      description: 'Is it over?',
      entry: 'passTurn',
      always: [
        { guard: 'cannotMove', target: 'won' },
        { guard: 'isTooQuiet', target: 'drawn' },
        { target: 'choosing' },
      ],
    },
    won: { description: 'Someone has won', tags: 'over' },
    drawn: { description: 'A draw', tags: 'over' },
  },
};

const hidden = ['underneath'];

const SIZE = 4;
const FACE_DOWN = 'X';
const EMPTY = '-';

// Capital letters are red, and small letters are black.
const ARMY = 'KGMRNPPP';
const RANKS = { K: 6, G: 5, M: 4, R: 3, N: 2, P: 1 };

function start() {
  return {
    board: Array(SIZE * SIZE).fill(FACE_DOWN),
    underneath: shuffle([...ARMY, ...ARMY.toLowerCase()]),
    player: 1,
    quietMoves: 0,
  };
}

function ownerOf(letter) {
  if (letter === FACE_DOWN || letter === EMPTY) {
    return 0;
  }
  return letter === letter.toUpperCase() ? 1 : 2;
}

function neighbours(cell) {
  const column = cell % SIZE;
  const found = [cell - SIZE, cell + SIZE];
  if (column > 0) {
    found.push(cell - 1);
  }
  if (column < SIZE - 1) {
    found.push(cell + 1);
  }
  return found.filter((other) => other >= 0 && other < SIZE * SIZE);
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

function canGo(game, from, to) {
  const mine = game.board[from];
  const there = game.board[to];
  if (ownerOf(mine) !== game.player || there === FACE_DOWN) {
    return false;
  }
  if (there === EMPTY) {
    return true;
  }
  return ownerOf(there) !== game.player && outranks(mine, there);
}

// Only a face-down piece can be turned up.
function isFaceDown(game, cell) {
  return game.board[cell] === FACE_DOWN;
}

function flipPiece(game, cell) {
  game.board[cell] = game.underneath[cell];
  game.quietMoves = 0;
}

// Your piece steps to an empty cell, or takes an enemy no stronger.
function mayStep(game, value) {
  const [from, to] = fromTo(value);
  return canGo(game, from, to);
}

function stepPiece(game, value) {
  const [from, to] = fromTo(value);
  const captures = game.board[to] !== EMPTY;
  game.quietMoves = captures ? 0 : game.quietMoves + 1;
  game.board[to] = game.board[from];
  game.board[from] = EMPTY;
}

function otherPlayer(game) {
  return game.player === 1 ? 2 : 1;
}

function passTurn(game) {
  game.player = otherPlayer(game);
}

// A player with nothing to turn up and no step to make loses.
function cannotMove(game) {
  if (game.board.includes(FACE_DOWN)) {
    return false;
  }
  for (let from = 0; from < game.board.length; from++) {
    if (neighbours(from).some((to) => canGo(game, from, to))) {
      return false;
    }
  }
  return true;
}

// Twenty moves with no flip or capture are a draw.
function isTooQuiet(game) {
  return game.quietMoves >= 20;
}

function turn(game) {
  return game.player;
}

function winner(game) {
  return cannotMove(game) ? otherPlayer(game) : 0;
}

function show(game) {
  const pieces = game.board.map((letter) => piece(letter));
  const moves = { press: 'flip', move: 'step', to: neighbours };
  return [grid(pieces, SIZE, moves)];
}
