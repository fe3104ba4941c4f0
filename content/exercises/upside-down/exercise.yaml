rule: decideOutcome
lesson: blackjack/ties
record: game=blackjack&table=party&seats=1&moves=deal
fault:
  from: mine > theirs
  to: mine < theirs
cases:
  - cards=10,10,8,10&moves=deal,stand
  - cards=10,10,10,8&moves=deal,stand
  - cards=10,10,8,8&moves=deal,stand
  - cards=10,10,8,6,K&moves=deal,stand
  - cards=10,10,8,7,K&moves=deal,hit
  - table=careful&cards=10,10,8,8&moves=deal,stand
  - values=pips&natural=3:2&bothNaturals=push&cards=K,K,K,8&moves=deal
