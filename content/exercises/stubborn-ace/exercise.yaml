rule: handTotal
lesson: blackjack/the-ace
record: game=blackjack&table=party&seats=1&moves=deal
fault:
  from: highAces > 0
  to: highAces > 1
cases:
  - cards=10,A,9,4,7&moves=deal,stand
  - cards=5,10,6,7,A&moves=deal,hit
  - cards=4,10,6,7,A&moves=deal,hit
  - cards=10,10,10,7,A&moves=deal,hit
  - cards=A,10,A,7,A,A,10&moves=deal,hit,hit,hit
  - cards=A,10,A,7,9,K&moves=deal,hit
  - cards=A,10,A,7,K,K&moves=deal,hit,hit
  - cards=A,10,K,7&moves=deal
  - cards=K,10,Q,7,5&moves=deal,hit
  - values=pips&cards=A,10,K,7,9&moves=deal,hit
