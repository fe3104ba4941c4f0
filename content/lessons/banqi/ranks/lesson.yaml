record: game=banqi&board=----/----/----/-m--/rRc-/-X--/----/----&turn=red&hidden=p
core: yes
shows: [canTake, isCapture]
figure: captures
scenes:
  equal: moves=b4-a4
  cannon: moves=b4-c4
  black: turn=black&moves=a4-b4
# Red's one flip is a legal move too, so each choice is one more than its label.
predict:
  at: start
  ask: legal.length
  choices: [2, 3, 4]
task:
  record: board=----/----/----/----/-k--/-m--/pGng/----&hidden=
  goal:
    last.to: a2
    moves: 1
  solution: moves=b2-a2
