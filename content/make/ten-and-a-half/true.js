// Get nearer to ten and a half than the dealer, but not over.
const title = 'Ten and a half';

const machine = {
  initial: 'playing',
  states: {
    playing: {
      description: 'Your turn',
      on: {
        hit: { actions: 'takeCard', target: 'counting' },
        stand: { actions: 'turnUp', target: 'dealer' },
      },
    },
    counting: {
      description: 'Count your cards',
      always: [
        { guard: 'isBust', target: 'lost' },
        { guard: 'isTenAndAHalf', target: 'won' },
        { guard: 'hasFiveCards', target: 'won' },
        { target: 'playing' },
      ],
    },
    dealer: {
      description: 'The dealer plays',
      always: [
        { guard: 'dealerMustDraw', actions: 'dealerDraws' },
        { guard: 'playerWins', target: 'won' },
        { target: 'lost' },
      ],
    },
    won: { description: 'You win', entry: 'win', tags: 'over' },
    lost: {
      description: 'You lose',
      entry: 'lose',
      tags: 'over',
    },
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

function takeCard(game) {
  game.hand.push(game.deck.pop());
}

// Over ten and a half, you lose at once.
function isBust(game) {
  return total(game.hand) > 10.5;
}

// Exactly ten and a half wins at once.
function isTenAndAHalf(game) {
  return total(game.hand) === 10.5;
}

// Five cards that are not bust win at once.
function hasFiveCards(game) {
  return game.hand.length === 5;
}

// The dealer draws below 7.
function dealerMustDraw(game) {
  return total(game.dealer) < 7;
}

function dealerDraws(game) {
  game.dealer.push(game.deck.pop());
}

// You win if the dealer busts, or has less than you.
function playerWins(game) {
  const dealer = total(game.dealer);
  return dealer > 10.5 || dealer < total(game.hand);
}

function win(game) {
  game.result = 'win';
}

function lose(game) {
  game.result = 'lose';
}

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
