// A face-down piece may be attacked. Red is player 1.
const title = 'Banqi: blind attack';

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
        step: [
          {
            guard: 'isBlindAttack',
            actions: 'revealTarget',
            target: 'fighting',
          },
          {
            guard: 'mayStep',
            actions: 'stepPiece',
            target: 'checking',
          },
        ],
      },
    },
    fighting: {
      description: 'What was underneath?',
      always: [
        { guard: 'isFriend', target: 'checking' },
        {
          guard: 'mayStep',
          actions: 'stepPiece',
          target: 'checking',
        },
        { actions: 'loseAttacker', target: 'checking' },
      ],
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

// Only a face-down piece can be turned up.
function isFaceDown(game, cell) {
  return game.board[cell] === FACE_DOWN;
}

function flipPiece(game, cell) {
  game.board[cell] = game.underneath[cell];
  game.quietSteps = 0;
}

// Your piece may attack any face-down neighbour.
function isBlindAttack(game, value) {
  const [from, to] = fromTo(value);
  const isMine = ownerOf(game.board[from]) === game.player;
  return isMine && isFaceDown(game, to);
}

function revealTarget(game, value) {
  const to = fromTo(value)[1];
  flipPiece(game, to);
}

// Two pieces of one colour do not fight.
function isFriend(game, value) {
  const to = fromTo(value)[1];
  return ownerOf(game.board[to]) === game.player;
}

function loseAttacker(game, value) {
  const from = fromTo(value)[0];
  game.board[from] = EMPTY;
}

// Your piece steps to an empty cell, or captures.
function mayStep(game, value) {
  const [from, to] = fromTo(value);
  return canGo(game, from, to);
}

function stepPiece(game, value) {
  const [from, to] = fromTo(value);
  const captures = game.board[to] !== EMPTY;
  game.quietSteps = captures ? 0 : game.quietSteps + 1;
  game.board[to] = game.board[from];
  game.board[from] = EMPTY;
}

function passTurn(game) {
  game.player = otherPlayer(game);
}

// Ten steps in a row onto empty cells are a draw.
function isTooQuiet(game) {
  return game.quietSteps >= 10;
}

function winner(game) {
  return cannotMove(game) ? otherPlayer(game) : 0;
}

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
