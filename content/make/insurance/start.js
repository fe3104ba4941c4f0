// One hand of blackjack, with insurance against an ace.
const title = 'Blackjack with insurance';

const machine = {
  initial: 'dealt',
  states: {
    dealt: { description: 'The cards are dealt' },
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

// Write your guards and actions here.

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
