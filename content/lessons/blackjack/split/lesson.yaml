record: game=blackjack&table=careful&cards=K,10,10,8,9,7&moves=deal,split,stand,stand
shows: [splitHand, settleSeat, maySplit, moreHands, split, splitAces]
scenes:
  off: split=no&moves=deal
  again: cards=K,10,10,8,Q,7&moves=deal,split
  aces: cards=A,10,A,8,2,3&moves=deal,split
  oneCard: splitAces=one-card&cards=A,10,A,8,2,3&moves=deal,split
predict:
  at: handIsOpen
  ask: seats.0.chips
  choices: [9500, 10000, 10500]
task:
  record: cards=&moves=deal
  free: [cards]
  goal:
    seats.0.hands.0.outcome: win
    seats.0.hands.1.outcome: win
  solution: cards=K,10,Q,7,9,9&moves=deal,split,stand,stand
