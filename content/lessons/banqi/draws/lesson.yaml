record: game=banqi&board=---g/----/----/----/----/----/----/G---&turn=red&moves=a1-a2,d8-d7,a2-a1,d7-d8,a1-a2,d8-d7,a2-a1,d7-d8
shows: [timesSeen, noProgress, isRepetition, quiet, repeats]
scenes:
  free: repeats=none
  long: repeats=none&moves=a1-a2,d8-d7,a2-a1,d7-d8,a1-a2,d8-d7,a2-a1,d7-d8,a1-a2,d8-d7
  count: quiet=10&repeats=none&moves=a1-a2,d8-d7,a2-a1,d7-d8,a1-a2,d8-d7,a2-a1,d7-d8,a1-a2,d8-d7
  clock: clock=1&moves=timeout
predict:
  at: start
  ask: moves
  choices: [4, 8, 12]
task:
  record: quiet=10&moves=
  goal:
    result.reason: no-progress
  solution: moves=a1-a2,d8-d7,a2-a3,d7-d6,a3-a4,d6-d5,a4-a5,d5-d4,a5-a6,d4-d3
