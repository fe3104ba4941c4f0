// Take one, two or three sticks. Whoever takes the last one wins.
const title = 'Sticks';

const machine = {
  initial: 'choosing',
  states: {
    choosing: {
      description: 'A player chooses',
      on: {
        take: {
          actions: 'takeSticks',
          target: 'counting',
        },
      },
    },
    counting: {
      description: 'Count the rest',
      always: [
        { guard: 'isEmpty', target: 'won' },
        { actions: 'passTurn', target: 'choosing' },
      ],
    },
    won: { description: 'Someone has won', tags: 'over' },
  },
};

function start() {
  return { sticks: 7, player: 1 };
}

function takeSticks(game, count) {
  game.sticks -= count;
}

// The game ends when no stick is left.
function isEmpty(game) {
  return game.sticks === 0;
}

function passTurn(game) {
  game.player = game.player === 1 ? 2 : 1;
}

function turn(game) {
  return game.player;
}

// The turn does not pass after the last stick.
function winner(game) {
  return game.player;
}

function show(game) {
  return [
    score('Sticks left', game.sticks),
    text('┃'.repeat(Math.max(0, game.sticks))),
    button('Take 1', 'take', 1),
    button('Take 2', 'take', 2),
    button('Take 3', 'take', 3),
  ];
}
