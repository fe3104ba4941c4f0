record: game=blackjack&table=party&seats=1&cards=10,10,4,7,6&moves=deal,hit,stand
core: yes
panels: [chart, transitions]
scenes:
  timid: moves=deal,stand
  greedy: cards=10,10,4,7,6,5&moves=deal,hit,hit
predict:
  at: handIsOpen#2
  ask: seats.0.hands.0.outcome
  choices: [win, push, lose]
task:
  record: cards=9,10,3,8,4,4&moves=
  goal:
    seats.0.wins: 1
    fired.deal: 1
  solution: moves=deal,hit,hit,stand
