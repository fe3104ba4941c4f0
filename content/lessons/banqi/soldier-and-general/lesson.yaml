record: game=banqi&board=----/----/----/-k--/cPp-/----/----/----&turn=red
shows: [canTake]
scenes:
  general: moves=b4-b5
  soldier: moves=b4-c4
  black: turn=black
# The step to b3 is a legal move too, so each choice is one more than its label.
predict:
  at: start
  ask: legal.length
  choices: [2, 3, 4]
task:
  record: board=----/----/----/----/----/----/P-R-/k-P-
  goal:
    result.winner: red
    result.reason: no-move
    moves: 1
  solution: moves=c1-b1
