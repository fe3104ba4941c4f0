record: game=blackjack&table=mercy&cards=10,10,8,8&moves=deal,stand
shows: [cardsToDeal]
figure: five-tables
scenes:
  kings: cards=K,9,Q,9&moves=deal
  natural: cards=A,9,K,9&moves=deal
predict:
  at: start
  ask: seats.0.hands.0.outcome
  choices: [win, push, lose]
task:
  record: table=casino&cards=A,A,K,K&moves=deal
  free: [table]
  goal:
    seats.0.hands.0.outcome: lose
    moves: 1
  solution: table=pocket
