// Press the button three times to win.
const title = 'My game';

// The states of the game, and the arrows between them.
const machine = {
  initial: 'playing',
  states: {
    playing: {
      on: { press: { actions: 'addPoint' } },
      always: { guard: 'hasEnough', target: 'won' },
    },
    won: { tags: 'over' },
  },
};

// All that the game has to remember.
function start() {
  return { points: 0 };
}

// An action changes the game.
function addPoint(game) {
  game.points += 1;
}

// Three points are enough to win.
function hasEnough(game) {
  return game.points >= 3;
}

// What lies on the table.
function show(game) {
  return [
    score('Points', game.points),
    button('Press me', 'press'),
  ];
}
