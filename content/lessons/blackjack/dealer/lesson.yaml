record: game=blackjack&table=careful&cards=10,10,3,2,4,A,5&moves=deal,stand
core: yes
shows: [dealerMustDraw, dealerMustStand, anyHandWaits, dealerStands, soft17]
scenes:
  sixteen: dealerStands=16
  eighteen: dealerStands=18
  soft: cards=10,A,8,6,4
  hitsSoft: soft17=hit&cards=10,A,8,6,4
predict:
  at: anyHandWaits
  ask: fired.dealerMustDraw
  choices: [1, 2, 3]
task:
  record: cards=10,10,9,7
  free: [cards]
  goal:
    fired.dealerMustDraw: 3
    dealer.total: 17
  solution: cards=10,10,9,2,2,2,A
