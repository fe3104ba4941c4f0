// Eat one, three or four. The last dumpling wins.
const title = 'The last dumpling';

const machine = {
  initial: 'choosing',
  states: {
    choosing: {
      description: 'A player chooses',
      on: {
        eat: {
          actions: 'eatDumplings',
          target: 'counting',
        },
      },
    },
    counting: {
      description: 'Look at the plate',
      always: [
        { guard: 'isEmpty', target: 'won' },
        { actions: 'passTurn', target: 'choosing' },
      ],
    },
    won: { description: 'Someone has won', tags: 'over' },
  },
};

function start() {
  return { dumplings: 10, player: 1 };
}

function eatDumplings(game, count) {
  game.dumplings -= count;
}

// The game ends when the plate is empty.
function isEmpty(game) {
  return game.dumplings === 0;
}

function passTurn(game) {
  game.player = game.player === 1 ? 2 : 1;
}

function turn(game) {
  return game.player;
}

// The turn does not pass after the last dumpling.
function winner(game) {
  return game.player;
}

function show(game) {
  return [
    score('On the plate', game.dumplings),
    text('🥟'.repeat(Math.max(0, game.dumplings))),
    button('Eat 1', 'eat', 1),
    button('Eat 3', 'eat', 3),
    button('Eat 4', 'eat', 4),
  ];
}
