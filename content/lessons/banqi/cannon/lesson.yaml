record: game=banqi&board=----/-g--/----/-k--/----/-P--/----/pC--&turn=red&moves=b1-b5
core: yes
shows: [classifyMove, findScreens, isJump]
scenes:
  down: board=----/-g--/----/-k--/----/-X--/----/pC--&hidden=r
  gone: board=----/-g--/----/-k--/----/----/----/pC--&moves=b1-b7
predict:
  at: start
  ask: last.taken
  choices: [p, k, g]
task:
  record: board=kX--/X---/----/----/N---/----/----/C---&hidden=pp&moves=
  goal:
    last.taken: k
    moves: { most: 3 }
  solution: moves=a4-b4,b8,a1-a8
