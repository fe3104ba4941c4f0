// One hand against the dealer: get near 21 without going over.
const title = 'Simple blackjack';

const machine = {
  initial: 'playing',
  states: {
    playing: {
      description: 'Your turn',
      on: {
        hit: { actions: 'takeCard' },
        stand: { actions: 'turnUp', target: 'dealer' },
      },
      always: { guard: 'isBust', target: 'lost' },
    },
    dealer: {
      description: 'The dealer plays',
      always: [
        { guard: 'dealerMustDraw', actions: 'dealerDraws' },
        { guard: 'playerWins', target: 'won' },
        { guard: 'isTie', target: 'tied' },
        { target: 'lost' },
      ],
    },
    won: { description: 'You win', tags: 'over' },
    tied: { description: 'A tie', tags: 'over' },
    lost: { description: 'You lose', tags: 'over' },
  },
};

const hidden = ['deck', 'faceDown'];

const RESULTS = {
  won: 'You win',
  tied: 'A tie',
  lost: 'You lose',
};

function start() {
  const deck = shuffle(newDeck());
  return {
    hand: [deck.pop(), deck.pop()],
    dealer: [deck.pop()],
    faceDown: [deck.pop()],
    deck,
  };
}

function cardValue(card) {
  const rank = card.slice(0, -1);
  if (rank === 'A') {
    return 1;
  }
  return ['J', 'Q', 'K'].includes(rank) ? 10 : Number(rank);
}

// One ace counts 11 if that does not bust the hand.
function total(hand) {
  let sum = 0;
  for (const card of hand) {
    sum += cardValue(card);
  }
  const hasAce = hand.some((card) => card.startsWith('A'));
  return hasAce && sum + 10 <= 21 ? sum + 10 : sum;
}

function takeCard(game) {
  game.hand.push(game.deck.pop());
}

// Over 21, you lose at once.
function isBust(game) {
  return total(game.hand) > 21;
}

function turnUp(game) {
  game.dealer.push(game.faceDown.pop());
}

// The dealer draws on 16 or less.
function dealerMustDraw(game) {
  return total(game.dealer) <= 16;
}

function dealerDraws(game) {
  game.dealer.push(game.deck.pop());
}

// You win if the dealer busts, or has less than you.
function playerWins(game) {
  const dealer = total(game.dealer);
  return dealer > 21 || dealer < total(game.hand);
}

// Equal totals are a tie.
function isTie(game) {
  return total(game.hand) === total(game.dealer);
}

function show(game, player, state) {
  const backs = game.faceDown.map(() => '??');
  const table = [
    row(
      cards([...game.dealer, ...backs]),
      score('Dealer', total(game.dealer)),
    ),
    row(cards(game.hand), score('You', total(game.hand))),
  ];
  if (state === 'playing') {
    table.push(button('Hit', 'hit'), button('Stand', 'stand'));
  } else {
    table.push(text(RESULTS[state]));
  }
  return table;
}
