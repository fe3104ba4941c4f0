record: game=blackjack&table=careful&cards=10,K,9,A&moves=deal
shows: [dealerHasNatural]
scenes:
  seven: cards=10,7,9,A
  five: cards=10,5,9,A
predict:
  at: cardsToDeal#4
  ask: fired.handIsOpen
  choices: [1, 0]
task:
  record: table=party&seats=1&cards=10,10,8,9,2
  goal:
    seats.0.wins: 1
    fired.deal: 1
  solution: moves=deal,hit,stand
