rule: cardValue
lesson: blackjack/card-values
record: game=blackjack&table=party&seats=1&cards=Q,7,4,9&moves=deal
free: [cards, values]
cases:
  - cards=K,Q,9,J&moves=deal,stand
  - cards=A,10,2,7&moves=deal,stand
  - values=pips&cards=K,Q,A,J&moves=deal,stand
