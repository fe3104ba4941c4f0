rule: dealerMustDraw
lesson: blackjack/dealer
record: game=blackjack&table=party&seats=1&moves=deal
fault:
  from: total < options.dealerStands
  to: total < 16
cases:
  - dealerStands=18&cards=10,10,9,7&moves=deal,stand
  - cards=10,10,9,6&moves=deal,stand
  - cards=10,10,9,7&moves=deal,stand
  - cards=10,A,9,5&moves=deal,stand
  - cards=10,A,9,6&moves=deal,stand
