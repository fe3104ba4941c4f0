rule: cardValue
lesson: blackjack/card-values
record: game=blackjack&table=party&seats=1&cards=4,7,5,9&moves=deal
fault:
  from: pips > 10
  to: pips > 13
cases:
  - cards=K,Q,9,J&moves=deal,stand
  - cards=A,10,2,7&moves=deal,stand
  - values=pips&cards=K,Q,A,J&moves=deal,stand
