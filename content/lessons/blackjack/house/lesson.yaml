record: game=blackjack&table=careful&cards=10,9,6,10&moves=bet5000,deal,surrender
betting: yes
figure: loophole
shows: [payout, maySurrender]
scenes:
  small: moves=deal,surrender
  stood: moves=bet5000,deal,stand
predict:
  at: handIsOpen
  ask: seats.0.chips
  choices: [5000, 7500, 9500]
task:
  record: moves=
  goal:
    seats.0.bet: 3500
  solution: moves=bet3500
