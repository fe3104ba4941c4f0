// Land exactly on pad 10 before the heron comes.
const title = 'Frog pond';

const machine = {
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll the die',
      on: { roll: { actions: 'rollDie', target: 'choosing' } },
    },
    choosing: {
      description: 'Which way?',
      always: { guard: 'isStuck', target: 'rolling' },
      on: {
        forward: {
          guard: 'fitsAhead',
          actions: 'hopForward',
          target: 'landing',
        },
        back: {
          guard: 'fitsBehind',
          actions: 'hopBack',
          target: 'landing',
        },
      },
    },
    landing: {
      description: 'Look around',
      always: [
        { guard: 'isHome', target: 'home' },
        { guard: 'isTooLate', target: 'eaten' },
        { target: 'rolling' },
      ],
    },
    home: { description: 'Safe at home', tags: 'over' },
    eaten: { description: 'The heron came', tags: 'over' },
  },
};

function start() {
  return { pad: 0, hops: 4, die: 1 };
}

function rollDie(game) {
  game.die = random(6) + 1;
}

// There is no pad beyond 10.
function fitsAhead(game) {
  return game.pad + game.die <= 10;
}

// There is no pad before 0.
function fitsBehind(game) {
  return game.pad - game.die >= 0;
}

// Roll again only if neither hop fits.
function isStuck(game) {
  return !fitsAhead(game) && !fitsBehind(game);
}

function hopForward(game) {
  game.pad += game.die;
  game.hops -= 1;
}

function hopBack(game) {
  game.pad -= game.die;
  game.hops -= 1;
}

// Home is pad 10.
function isHome(game) {
  return game.pad === 10;
}

// The heron comes when no hop is left.
function isTooLate(game) {
  return game.hops === 0;
}

function show(game) {
  const pads = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  pads[game.pad] = '🐸';
  return [
    grid(pads, 11),
    row(dice([game.die]), score('Hops left', game.hops)),
    button('Roll', 'roll'),
    button('Back', 'back'),
    button('Forward', 'forward'),
  ];
}

const tests = [
  {
    name: 'A 6 and a 4 reach home',
    seed: 5,
    moves: 'roll,forward,roll,forward',
    expect: { phase: 'home', context: { pad: 10 } },
  },
  {
    name: 'No hop fits, and then the heron comes',
    seed: 21,
    moves: [
      'roll,forward,roll,forward,roll,back',
      'roll,roll,forward',
    ],
    expect: { phase: 'eaten', context: { pad: 8 } },
  },
];
