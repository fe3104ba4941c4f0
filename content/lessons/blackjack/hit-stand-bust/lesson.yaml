record: game=blackjack&table=party&seats=1&cards=10,10,2,7,4,5&moves=deal,hit,hit
core: yes
shows: [handStatus, handIsOpen, handIs21, handIsBust]
scenes:
  bust: cards=10,10,2,7,4,6
  stand: moves=deal,hit,stand
predict:
  at: handIsOpen#2
  ask: phase
  choices: [playing, roundOver]
task:
  record: cards=&moves=deal
  free: [cards]
  goal:
    seats.0.hands.0.total: 30
  solution: cards=K,2,Q,2,J&moves=deal,hit
