// Dive for a pearl, and sail home with it.
const title = 'Pearl diver';

// The states, and the arrows that leave each one.
const machine = {
  initial: 'boat',
  states: {
    boat: {
      description: 'In the boat',
      on: {
        down: { target: 'reef' },
        sail: { guard: 'hasPearl', target: 'home' },
      },
    },
    reef: {
      description: 'On the reef',
      on: {
        up: { target: 'boat' },
        down: { target: 'cave' },
      },
    },
    cave: {
      description: 'In the cave',
      on: {
        up: { target: 'reef' },
        grab: { actions: 'takePearl', target: 'trench' },
      },
    },
    trench: {
      description: 'Swept into the trench',
      on: { up: { target: 'reef' } },
    },
    home: { description: 'Home and rich', tags: 'over' },
  },
};

// All that the game has to remember.
function start() {
  return { pearls: 0 };
}

function takePearl(game) {
  game.pearls += 1;
}

// You cannot sail home without a pearl.
function hasPearl(game) {
  return game.pearls > 0;
}

// What lies on the table.
function show(game) {
  return [
    score('Pearls', game.pearls),
    button('Down', 'down'),
    button('Up', 'up'),
    button('Grab', 'grab'),
    button('Sail home', 'sail'),
  ];
}
