// Roll as often as you dare, but a 1 spoils the turn.
const title = 'Pig';

// The computer calls this at each of its moves.
function strategy(game, moves, player) {
  const mine = game.scores[player - 1];
  if (mine + game.turnPoints >= 50) {
    return { event: 'hold' };
  }
  if (game.turnPoints >= 20) {
    return { event: 'hold' };
  }
  return { event: 'roll' };
}

const machine = {
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Roll or hold?',
      on: {
        roll: { actions: 'rollDie', target: 'rolled' },
        hold: {
          guard: 'hasPoints',
          actions: 'keepPoints',
          target: 'held',
        },
      },
    },
    rolled: {
      description: 'Look at the die',
      always: [
        {
          guard: 'isOne',
          actions: ['losePoints', 'passTurn'],
          target: 'choosing',
        },
        { actions: 'addDie', target: 'choosing' },
      ],
    },
    held: {
      description: 'Look at the score',
      always: [
        { guard: 'hasWon', target: 'won' },
        { actions: 'passTurn', target: 'choosing' },
      ],
    },
    won: { description: 'Someone has won', tags: 'over' },
  },
};

const GOAL = 50;

// Player 1 has scores[0], and player 2 has scores[1].
function start() {
  return { scores: [0, 0], turnPoints: 0, die: 0, player: 1 };
}

function rollDie(game) {
  game.die = random(6) + 1;
}

function addDie(game) {
  game.turnPoints += game.die;
}

function passTurn(game) {
  game.player = game.player === 1 ? 2 : 1;
}

// A 1 spoils the turn.
function isOne(game) {
  return game.die === 1;
}

function losePoints(game) {
  game.turnPoints = 0;
}

// You need some points before you can hold.
function hasPoints(game) {
  return game.turnPoints > 0;
}

function keepPoints(game) {
  game.scores[game.player - 1] += game.turnPoints;
  game.turnPoints = 0;
}

// A score of 50 or more wins.
function hasWon(game) {
  return game.scores[game.player - 1] >= GOAL;
}

function turn(game) {
  return game.player;
}

function winner(game) {
  return game.scores[0] >= GOAL ? 1 : 2;
}

function show(game) {
  return [
    row(
      score('Player 1', game.scores[0]),
      score('Player 2', game.scores[1]),
    ),
    dice(game.die === 0 ? [] : [game.die]),
    score('This turn', game.turnPoints),
    button('Roll', 'roll'),
    button('Hold', 'hold'),
  ];
}
