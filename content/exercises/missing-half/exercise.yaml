rule: payout
lesson: blackjack/paying
record: game=blackjack&table=pocket&unit=1&chips=20&moves=bet4
fault:
  from: (bet * pays) / per
  to: Math.floor((bet * pays) / per)
cases:
  - cards=A,9,K,9&moves=bet5,deal
  - cards=A,9,K,9&moves=bet4,deal
  - natural=6:5&cards=A,9,K,9&moves=bet7,deal
  - natural=1:1&cards=A,9,K,9&moves=bet7,deal
  - cards=10,9,10,9&moves=bet7,deal,stand
  - cards=10,10,8,10&moves=bet7,deal,stand
  - cards=10,9,8,9&moves=bet7,deal,stand
  - cards=10,9,6,9&moves=bet7,deal,surrender
  - surrender=flat&unit=5&cards=10,9,6,9&moves=bet15,deal,surrender
