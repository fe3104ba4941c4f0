record: game=blackjack&table=party&seats=1&seed=monday&moves=deal
shows: [shuffle]
figure: shuffles
scenes:
  tuesday: seed=tuesday
predict:
  at: start
  ask: seats.0.hands.0.total
  choices: [20, 12]
task:
  record: moves=
  goal:
    fired.shuffleDecks: 3
  solution: moves=deal,stand,next,deal,stand,next,deal
