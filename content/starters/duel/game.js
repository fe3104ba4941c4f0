// Get nearer to 21 than your rival, whose cards are face down.
const title = 'The duel';

const machine = {
  initial: 'ready',
  states: {
    ready: {
      description: 'Ready',
      on: { draw: { actions: 'drawBoth', target: 'drawing' } },
    },
    drawing: {
      description: 'Drawing',
      on: {
        draw: { guard: 'mayDraw', actions: 'drawBoth' },
        compare: { actions: 'compareHands', target: 'compared' },
      },
    },
    compared: { description: 'Compared', tags: 'over' },
  },
};

const hidden = ['deck', 'rival'];

const RANKS = [
  'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K',
];

function start() {
  const deck = shuffle(newDeck());
  return { deck, mine: [], rival: [], result: '' };
}

// An ace is 1, a jack 11, a queen 12 and a king 13.
function total(hand) {
  let sum = 0;
  for (const card of hand) {
    const rank = card.slice(0, -1);
    sum += RANKS.indexOf(rank) + 1;
  }
  return sum;
}

// You may draw only while you have 21 or less.
function mayDraw(game) {
  return total(game.mine) <= 21;
}

function drawBoth(game) {
  game.mine.push(game.deck.pop());
  game.rival.push(game.deck.pop());
}

// A hand over 21 is worth nothing.
function worth(hand) {
  const sum = total(hand);
  return sum > 21 ? 0 : sum;
}

function compareHands(game) {
  const lead = worth(game.mine) - worth(game.rival);
  if (lead > 0) {
    game.result = 'You win!';
  } else if (lead < 0) {
    game.result = 'Your rival wins.';
  } else {
    game.result = 'Nobody wins.';
  }
}

function show(game, player, state) {
  if (state === 'compared') {
    return [
      row(cards(game.rival), score('Rival', total(game.rival))),
      row(cards(game.mine), score('You', total(game.mine))),
      text(game.result),
    ];
  }
  return [
    row(cards(game.rival.map(() => '??')), score('Rival', '?')),
    row(cards(game.mine), score('You', total(game.mine))),
    button('Draw', 'draw'),
    button('Compare', 'compare'),
  ];
}
