record: game=banqi&board=----/----/----/--X-/----/----/----/Gp--&turn=red&hidden=P&moves=a1-b1
shows: [allCaptured, hasNoMove]
scenes:
  black: hidden=p
  stuck: board=----/----/----/----/----/N---/----/pR--&hidden=&moves=a3-a2
predict:
  at: start
  ask: phase
  choices: [playing, gameOver]
task:
  record: board=----/----/----/----/-p--/----/----/R--N&turn=black&hidden=&moves=
  free: [board]
  goal:
    result.reason: no-move
    moves: 0
  solution: board=----/----/----/----/----/----/N---/pR--
