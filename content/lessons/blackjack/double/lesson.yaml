record: game=blackjack&table=casino&chips=50&cards=6,10,5,7,2&moves=bet30,deal
betting: yes
shows: [checkDouble, mayDouble, handIsFull, double]
scenes:
  twenty: moves=bet20,deal,double
  three: moves=bet20,deal,hit
  off: double=no&moves=bet20,deal
predict:
  at: handIsOpen
  ask: legal.double
  choices: [yes, no]
task:
  record: cards=&moves=
  free: [cards]
  goal:
    seats.0.chips: 90
    fired.mayDouble: 1
    fired.deal: 1
  solution: cards=6,10,5,7,9&moves=bet20,deal,double
