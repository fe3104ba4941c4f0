kind: strategy
order: 4
record: you=1&seed=1
games: 60
losses: 0
predict:
  record: seed=1&moves=mark:4,mark:0,mark:1,mark:2,mark:7
  ask: phase
  choices: [choosing, won, drawn]
