record: game=blackjack&table=party&seats=1&cards=A,10,5,8,A,9&moves=deal,hit,hit
core: yes
shows: [handTotal]
scenes:
  low: cards=A,10,5,8,A,3
predict:
  at: handIsOpen#2
  ask: seats.0.hands.0.total
  choices: [16, 26, 36]
task:
  record: cards=&moves=deal
  free: [cards]
  goal:
    seats.0.hands.0.total: 13
    seats.0.hands.0.cards.length: 3
    seats.0.hands.0.soft: true
  solution: cards=A,10,A,8,A&moves=deal,hit
