// Climb ten metres in four days. A dash has its price.
const title = 'Snail in the well';

const machine = {
  initial: 'ready',
  states: {
    ready: {
      description: 'Crawl or dash?',
      on: { climb: { actions: 'goUp', target: 'checking' } },
    },
    checking: {
      description: 'How did the day go?',
      always: [
        { guard: 'isAtTop', target: 'out' },
        { guard: 'isLate', target: 'late' },
        { guard: 'wasDash', target: 'tired' },
        { target: 'ready' },
      ],
    },
    tired: {
      on: { sleep: { actions: 'slipDown', target: 'ready' } },
    },
    late: { tags: 'over' },
    out: { description: 'Out of the well', tags: 'over' },
  },
};

function start() {
  return { height: 0, days: 4 };
}

function goUp(game, metres) {
  game.height += metres;
  game.days -= 1;
}

function slipDown(game) {
  game.height -= 3;
}

// The top is ten metres up.
function isAtTop(game) {
  return game.height >= 10;
}

// Time is up when no day is left.
function isLate(game) {
  return game.days === 0;
}

// Only a dash tires the snail.
function wasDash(game, metres) {
  return metres === 4;
}

function show(game) {
  return [
    score('Height of the 🐌', game.height),
    score('Days left', game.days),
    button('Crawl 2', 'climb', 2),
    button('Dash 4', 'climb', 4),
    button('Sleep', 'sleep'),
  ];
}
