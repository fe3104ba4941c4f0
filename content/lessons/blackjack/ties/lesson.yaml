record: game=blackjack&table=party&seats=1&cards=10,10,6,6,K,K&moves=deal,hit
shows: [decideOutcome, ties, bothBust]
scenes:
  mercy: bothBust=push
  tie: cards=10,10,8,8&moves=deal,stand
  dealerTie: ties=dealer&cards=10,10,8,8&moves=deal,stand
predict:
  at: handIsOpen
  ask: seats.0.hands.0.outcome
  choices: [win, push, lose]
task:
  record: ties=dealer&bothBust=push&cards=&moves=deal
  free: [cards]
  goal:
    seats.0.hands.0.outcome: push
  solution: cards=10,10,6,6,K,K&moves=deal,hit
