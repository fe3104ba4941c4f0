record: game=banqi&board=----/----/---X/---R/----/----/----/X---&turn=red&hidden=pp
shows: [areNeighbours, isStep]
scenes:
  step: moves=d5-c5
  flip: moves=a1
predict:
  at: start
  ask: legal.length
  choices: [2, 4, 5]
task:
  goal:
    last.piece: R
    last.to: b4
    moves: 5
  solution: moves=d5-c5,a1,c5-b5,d6,b5-b4
