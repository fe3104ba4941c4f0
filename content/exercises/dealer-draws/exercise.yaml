rule: dealerMustDraw
lesson: blackjack/dealer
record: game=blackjack&table=party&seats=1&cards=10,10,9,4&moves=deal,stand
free: [cards, dealerStands, soft17, maxCards]
cases:
  - dealerStands=18&cards=10,10,9,7&moves=deal,stand
  - cards=10,10,9,6
  - cards=10,10,9,7
  - cards=10,A,9,6
  - soft17=hit&cards=10,A,9,6
  - soft17=hit&cards=10,10,9,7
  - soft17=hit&cards=10,A,9,7
  - dealerStands=16&cards=10,10,9,6
  - dealerStands=18&cards=10,10,9,7
  - maxCards=5&cards=10,2,9,2,2,2,3
