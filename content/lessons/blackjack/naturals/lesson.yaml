record: game=blackjack&table=pocket&cards=A,7,K,4,10&moves=deal
shows: [decideOutcome, handIsNatural, natural, instant21, bothNaturals]
scenes:
  plain: natural=none
  three: cards=5,7,6,4,10,10&moves=deal,hit
  instant: instant21=yes&cards=5,7,6,4,10,10&moves=deal,hit
  both: bothNaturals=push&cards=A,A,K,K
  bothHere: cards=A,A,K,K
predict:
  at: cardsToDeal#4
  ask: seats.0.hands.0.outcome
  choices: [natural, push, lose]
task:
  record: cards=
  free: [cards]
  goal:
    seats.0.hands.0.total: 21
    seats.0.hands.0.cards.length: 2
    seats.0.hands.0.outcome: lose
  solution: cards=A,A,K,K
