record: game=blackjack&table=pocket&unit=1&chips=10&cards=A,9,K,9&moves=bet5,deal
betting: yes
shows: [payout, gameEnds]
scenes:
  sixFive: natural=6:5
  broke: cards=10,10,6,10&moves=bet10,deal,stand,next
predict:
  at: mayBet
  ask: seats.0.chips
  choices: [15, 17, 17.5, 22.5]
task:
  record: cards=10,10,6,10,10,10,6,10&moves=
  goal:
    phase: gameOver
    seats.0.chips: 0.5
  solution: moves=deal,surrender,next,bet9,deal,stand,next
