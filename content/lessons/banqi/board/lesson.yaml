record: game=banqi&hidden=KGGMMRRNNCCPPPPPkggmmrrnnccppppp&moves=b7
shows: [placeOf]
scenes:
  corner: moves=d1
  monday: hidden=&seed=monday
  tuesday: hidden=&seed=tuesday
predict:
  at: start
  ask: last.piece
  choices: [M, R, N]
task:
  record: hidden=&seed=monday&moves=
  goal:
    last.to: c3
    moves: 1
  solution: moves=c3
