kind: strategy
order: 1
record: you=1&seed=3
games: 400
wins: 264
predict:
  record: seed=3&moves=roll
  ask: legal.length
  choices: [0, 1, 2]
