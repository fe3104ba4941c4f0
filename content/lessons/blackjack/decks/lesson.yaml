record: game=blackjack&table=party&seats=1&decks=2&cards=10,10,9,8,10,10,9,8,5,6,7,8&moves=deal,stand,next,deal,stand,next,deal
shows: [drawCard, decks]
scenes:
  one: decks=1&cards=A,A,A,A,A&moves=deal
  endless: decks=endless&cards=AS,AS,AS,AS&moves=deal
predict:
  at: next#2
  ask: cardsLeft
  choices: [48, 92, 100]
task:
  record: decks=1&cards=&moves=deal
  free: [decks, cards]
  goal:
    seats.0.hands.0.cards.length: 5
    seats.0.hands.0.total: 15
    seats.0.hands.0.soft: true
  solution: decks=2&cards=A,9,A,9,A,A,A&moves=deal,hit,hit,hit
