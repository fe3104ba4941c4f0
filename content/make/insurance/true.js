// One hand of blackjack, with insurance against an ace.
const title = 'Blackjack with insurance';

const machine = {
  initial: 'dealt',
  states: {
    dealt: {
      description: 'The cards are dealt',
      always: [
        { guard: 'showsAce', target: 'offering' },
        { target: 'peeking' },
      ],
    },
    offering: {
      description: 'Insurance?',
      on: {
        insure: { actions: 'buyInsurance', target: 'peeking' },
        decline: 'peeking',
      },
    },
    peeking: {
      description: 'The dealer peeks',
      always: [
        {
          guard: 'dealerHasNatural',
          actions: ['turnUp', 'payInsurance'],
          target: 'comparing',
        },
        {
          guard: 'playerHasNatural',
          actions: 'payNatural',
          target: 'settled',
        },
        { target: 'playing' },
      ],
    },
    playing: {
      description: 'Your turn',
      on: {
        hit: { actions: 'takeCard' },
        stand: { actions: 'turnUp', target: 'dealer' },
      },
      always: {
        guard: 'isBust',
        actions: 'loseBet',
        target: 'settled',
      },
    },
    dealer: {
      description: 'The dealer plays',
      always: [
        { guard: 'dealerMustDraw', actions: 'dealerDraws' },
        { target: 'comparing' },
      ],
    },
    comparing: {
      description: 'Compare the totals',
      always: [
        {
          guard: 'playerWins',
          actions: 'winBet',
          target: 'settled',
        },
        { guard: 'isPush', target: 'settled' },
        { actions: 'loseBet', target: 'settled' },
      ],
    },
    settled: { description: 'The hand is over', tags: 'over' },
  },
};

const hidden = ['deck', 'faceDown'];

function start() {
  const deck = shuffle(newDeck());
  return {
    hand: [deck.pop(), deck.pop()],
    dealer: [deck.pop()],
    faceDown: [deck.pop()],
    deck,
    chips: 100,
    insured: false,
  };
}

function isAce(card) {
  return card.startsWith('A');
}

function cardValue(card) {
  if (isAce(card)) {
    return 1;
  }
  const rank = card.slice(0, -1);
  return ['J', 'Q', 'K'].includes(rank) ? 10 : Number(rank);
}

// One ace counts 11 if that does not bust the hand.
function total(hand) {
  let sum = 0;
  for (const card of hand) {
    sum += cardValue(card);
  }
  return hand.some(isAce) && sum + 10 <= 21 ? sum + 10 : sum;
}

function isNatural(hand) {
  return hand.length === 2 && total(hand) === 21;
}

// All the cards of the dealer, face up or face down.
function dealerHand(game) {
  return [...game.dealer, ...game.faceDown];
}

// Moves the face-down card into game.dealer.
function turnUp(game) {
  game.dealer.push(game.faceDown.pop());
}

function takeCard(game) {
  game.hand.push(game.deck.pop());
}

function dealerDraws(game) {
  game.dealer.push(game.deck.pop());
}

// Insurance is offered only against an ace.
function showsAce(game) {
  return isAce(game.dealer[0]);
}

function buyInsurance(game) {
  game.chips -= 5;
  game.insured = true;
}

// A natural for the dealer ends the hand.
function dealerHasNatural(game) {
  return isNatural(dealerHand(game));
}

function payInsurance(game) {
  if (game.insured) {
    game.chips += 15;
  }
}

// Your natural wins at once.
function playerHasNatural(game) {
  return isNatural(game.hand);
}

function payNatural(game) {
  game.chips += 15;
}

// Over 21, you lose at once.
function isBust(game) {
  return total(game.hand) > 21;
}

// The dealer draws on 16 or less.
function dealerMustDraw(game) {
  return total(game.dealer) <= 16;
}

// You win if the dealer busts, or has less than you.
function playerWins(game) {
  const dealer = total(game.dealer);
  return dealer > 21 || dealer < total(game.hand);
}

// Equal totals are a push.
function isPush(game) {
  return total(game.hand) === total(game.dealer);
}

function winBet(game) {
  game.chips += 10;
}

function loseBet(game) {
  game.chips -= 10;
}

function show(game) {
  const backs = game.faceDown.map(() => '??');
  return [
    row(
      cards([...game.dealer, ...backs]),
      score('Dealer', total(game.dealer)),
    ),
    row(cards(game.hand), score('You', total(game.hand))),
    score('Chips', game.chips),
    game.insured && text('You are insured'),
    button('Insure', 'insure'),
    button('No insurance', 'decline'),
    button('Hit', 'hit'),
    button('Stand', 'stand'),
  ];
}
