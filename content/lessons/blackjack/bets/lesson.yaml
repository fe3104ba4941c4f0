record: game=blackjack&table=careful&chips=1200&moves=raise,lower,bet1000
betting: yes
shows: [checkBet, mayRaise, mayLower, mayBet, unit, chips]
scenes:
  small: unit=100&moves=bet1200
  rich: chips=5000&moves=bet5000
predict:
  at: start
  ask: seats.0.bet
  choices: [1000, 1200, 1500]
task:
  record: chips=2500&cards=10,10,6,10&moves=
  goal:
    phase: betting
    legal.raise: no
    legal.lower: no
  solution: moves=bet2000,deal,stand,next
