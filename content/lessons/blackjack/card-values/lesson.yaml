record: game=blackjack&table=party&seats=1&cards=K,10,Q,J&moves=deal,stand
shows: [cardValue, values]
scenes:
  pips: values=pips&moves=deal
  seven: cards=K,10,7,J&moves=deal
predict:
  at: cardsToDeal#4
  ask: seats.0.hands.0.outcome
  choices: [win, push, lose]
task:
  record: values=pips&cards=&moves=deal
  free: [cards]
  goal:
    seats.0.hands.0.total: 21
    seats.0.hands.0.cards.length: 2
  solution: cards=K,2,8,2
