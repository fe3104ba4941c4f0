// Bait, cast, wait and reel in. Two fish make a supper.
const title = 'Gone fishing';

const machine = {
  initial: 'fishing',
  states: {
    fishing: {
      on: {
        bait: { guard: 'mayBait', actions: 'addWorm' },
        cast: { guard: 'mayCast', actions: 'castLine' },
        wait: { guard: 'mayWait', actions: 'getBite' },
        reel: { guard: 'mayReel', actions: 'reelIn' },
      },
      always: { guard: 'hasEnough', target: 'supper' },
    },
    supper: { tags: 'over' },
  },
};

function start() {
  return { fish: 0, worm: false, lineOut: false, bite: false };
}

// There is a worm on the hook already.
function mayBait(game) {
  return !game.worm;
}

// You need a worm, and the line in your hand.
function mayCast(game) {
  return game.worm && !game.lineOut;
}

// Fish come only to a worm in the water.
function mayWait(game) {
  return game.worm && game.lineOut;
}

// The line is not in the water.
function mayReel(game) {
  return game.lineOut;
}

function addWorm(game) {
  game.worm = true;
}

function castLine(game) {
  game.lineOut = true;
}

function getBite(game) {
  game.worm = false;
  game.bite = true;
}

function reelIn(game) {
  if (game.bite) {
    game.fish += 1;
  }
  game.lineOut = false;
  game.bite = false;
}

// Two fish are enough for supper.
function hasEnough(game) {
  return game.fish >= 2;
}

function show(game) {
  return [
    score('Fish', game.fish),
    button('Bait', 'bait'),
    button('Cast', 'cast'),
    button('Wait', 'wait'),
    button('Reel in', 'reel'),
  ];
}
