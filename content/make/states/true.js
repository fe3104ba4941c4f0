// Bait, cast, wait and reel in. Two fish make a supper.
const title = 'Gone fishing';

const machine = {
  initial: 'bare',
  states: {
    bare: {
      on: { bait: { target: 'baited' } },
      always: { guard: 'hasEnough', target: 'supper' },
    },
    baited: { on: { cast: { target: 'floating' } } },
    floating: {
      on: {
        wait: { target: 'biting' },
        reel: { target: 'baited' },
      },
    },
    biting: {
      on: { reel: { actions: 'landFish', target: 'bare' } },
    },
    supper: { tags: 'over' },
  },
};

function start() {
  return { fish: 0 };
}

function landFish(game) {
  game.fish += 1;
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
