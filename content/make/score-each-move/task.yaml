kind: strategy
order: 3
record: you=1&seed=1
games: 200
wins: 176
predict:
  record: seed=1&moves=drop:0,drop:0,drop:0,drop:0,drop:0,drop:0
  ask: legal.length
  choices: [1, 6, 7]
