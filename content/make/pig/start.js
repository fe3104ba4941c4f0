// Roll as often as you dare, but a 1 spoils the turn.
const title = 'Pig';

const machine = {
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Roll or hold?',
      on: {
        roll: { actions: 'rollDie', target: 'rolled' },
      },
    },
    rolled: {
      description: 'Look at the die',
      always: [
        { actions: 'addDie', target: 'choosing' },
      ],
    },
    held: { description: 'Look at the score' },
    won: { description: 'Someone has won', tags: 'over' },
  },
};

const GOAL = 20;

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

// Write your guards and actions here.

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
