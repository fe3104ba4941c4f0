record: game=banqi&hidden=nkPpGcMpRgPmCrpNPgRpcMPnKrpGmCNP&moves=a8,b8
shows: [claimColour, noColoursYet, mayFlip]
scenes:
  red: moves=c8,b8
predict:
  at: start
  ask: firstColour
  choices: [black, red]
task:
  record: moves=
  goal:
    last.piece: K
    fired.claimColour: 1
    moves: 1
  solution: moves=a2
