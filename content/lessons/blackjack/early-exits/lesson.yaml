record: game=blackjack&table=pocket&cards=10,2,3,2,2,2,3,K&moves=deal,stand
shows: [dealerMustDraw, checkSurrender, maySurrender, surrender, maxCards]
scenes:
  unlimited: maxCards=none
  half: moves=bet100,deal,surrender
  flat: surrender=flat&moves=bet100,deal,surrender
  late: moves=deal,hit
predict:
  at: anyHandWaits
  ask: seats.0.hands.0.outcome
  choices: [win, lose]
task:
  record: cards=&moves=deal
  free: [cards]
  goal:
    seats.0.hands.0.cards.length: 5
    seats.0.hands.0.total: 11
  solution: cards=2,10,2,7,2,2,3&moves=deal,hit,hit,hit
