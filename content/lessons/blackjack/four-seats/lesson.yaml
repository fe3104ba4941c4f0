record: game=blackjack&table=party&seats=4&cards=2,3,4,5,6,7,8,9,10,J&moves=deal,deal,deal,deal,stand
shows: [passTurn, dealCard, moreSeats, seats]
scenes:
  two: seats=2&moves=deal,deal
predict:
  at: moreSeats#3
  ask: seats.2.hands.0.total
  choices: [12, 13, 15]
task:
  record: seats=2&cards=&moves=deal,deal
  free: [cards]
  goal:
    seats.0.hands.0.outcome: lose
    seats.1.hands.0.outcome: win
  solution: cards=10,10,10,5,10,8&moves=deal,deal,stand,stand
