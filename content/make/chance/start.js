// Roll, then guess: is the card higher or lower?
const title = 'Higher or lower';

const machine = {
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll the die',
      on: { roll: { actions: 'rollDie', target: 'guessing' } },
    },
    guessing: {
      description: 'Make your guess',
      on: {
        guess: { actions: 'noteGuess', target: 'checking' },
      },
    },
    checking: {
      description: 'Turn the card over',
      always: [
        { guard: 'isRight', target: 'won' },
        { target: 'lost' },
      ],
    },
    won: { description: 'You were right', tags: 'over' },
    lost: { description: 'You were wrong', tags: 'over' },
  },
};

// The ace to the six of spades. The ace counts 1.
const CARDS = ['AS', '2S', '3S', '4S', '5S', '6S'];

function start() {
  const pile = shuffle(CARDS.slice());
  return { card: pile[0], die: 1, guess: '' };
}

function rollDie(game) {
  game.die = 3;
}

function noteGuess(game, guess) {
  game.guess = guess;
}

// The guess must be right, and a tie loses.
function isRight(game) {
  const rank = CARDS.indexOf(game.card) + 1;
  if (game.guess === 'higher') {
    return rank > game.die;
  }
  return rank < game.die;
}

// The card, as the player sees it.
function cardShown(game) {
  return game.card;
}

function verdict(game) {
  if (game.guess === '') {
    return 'Is the card higher or lower than your roll?';
  }
  return isRight(game) ? 'Right!' : 'Wrong!';
}

function show(game) {
  return [
    row(dice([game.die]), cards([cardShown(game)])),
    text(verdict(game)),
    button('Roll', 'roll'),
    button('Higher', 'guess', 'higher'),
    button('Lower', 'guess', 'lower'),
  ];
}
