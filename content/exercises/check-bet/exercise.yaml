rule: checkBet
lesson: blackjack/bets
record: game=blackjack&table=pocket&chips=50&moves=raise
free: [seats]
cases:
  - moves=bet10
  - moves=bet9
  - moves=bet0
  - moves=bet50
  - moves=bet51
  - moves=bet60
  - moves=bet25
  - table=careful&chips=1200&moves=bet1200
  - unit=1&moves=bet7
