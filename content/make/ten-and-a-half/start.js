// Get nearer to ten and a half than the dealer, but not over.
const title = 'Ten and a half';

const machine = {
  initial: 'playing',
  states: {
    playing: { description: 'Your turn' },
    won: { description: 'You win', tags: 'over' },
    lost: { description: 'You lose', tags: 'over' },
  },
};

const hidden = ['deck', 'faceDown'];

function start() {
  const deck = shuffle(newDeck());
  return {
    hand: [deck.pop()],
    dealer: [],
    faceDown: [deck.pop()],
    deck,
    result: '',
  };
}

function cardValue(card) {
  const rank = card.slice(0, -1);
  if (rank === 'A') {
    return 1;
  }
  return ['J', 'Q', 'K'].includes(rank) ? 0.5 : Number(rank);
}

function total(hand) {
  let sum = 0;
  for (const card of hand) {
    sum += cardValue(card);
  }
  return sum;
}

// Moves the face-down card into game.dealer.
function turnUp(game) {
  game.dealer.push(game.faceDown.pop());
}

// Write your guards and actions here.

function show(game) {
  const backs = game.faceDown.map(() => '??');
  return [
    row(
      cards([...game.dealer, ...backs]),
      score('Dealer', total(game.dealer)),
    ),
    row(cards(game.hand), score('You', total(game.hand))),
    game.result === 'win' && text('You win'),
    game.result === 'lose' && text('You lose'),
    button('Hit', 'hit'),
    button('Stand', 'stand'),
  ];
}
