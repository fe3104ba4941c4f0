record: game=blackjack&table=party&seats=1&cards=2,3,4,5&moves=deal
shows: [cardsToDeal, opening]
figure: deck
scenes:
  shuffled: cards=&seed=monday
  one: opening=1
predict:
  at: start
  ask: seats.0.hands.0.total
  choices: [5, 6, 8]
task:
  record: cards=
  free: [cards]
  goal:
    seats.0.hands.0.total: 20
    dealer.total: 4
  solution: cards=K,2,Q,2
