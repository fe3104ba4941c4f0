// A press flips a light and its neighbours. Put all out.
const title = 'Lights out';

const machine = {
  initial: 'playing',
  states: {
    playing: {
      description: 'Some lights are on',
      on: { flip: { actions: 'flipAround' } },
      always: { guard: 'isDark', target: 'won' },
    },
    won: { description: 'Good night', tags: 'over' },
  },
};

// Row by row from the top left. 1 is on, and 0 is off.
function start() {
  return { lights: [1, 1, 1, 0, 1, 0, 0, 1, 0] };
}

function flipOne(game, cell) {
  if (cell >= 0 && cell < 9) {
    game.lights[cell] = 1 - game.lights[cell];
  }
}

function flipAround(game, cell) {
  flipOne(game, cell);
  flipOne(game, cell - 3);
  flipOne(game, cell + 3);
  if (cell % 3 > 0) {
    flipOne(game, cell - 1);
  }
  if (cell % 3 < 2) {
    flipOne(game, cell + 1);
  }
}

// Every light must be off.
function isDark(game) {
  return !game.lights.includes(1);
}

function show(game) {
  const cells = [];
  for (const on of game.lights) {
    cells.push(on ? '💡' : '');
  }
  return [grid(cells, 3, { press: 'flip' })];
}
