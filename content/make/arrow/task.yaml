kind: lesson
order: 1
predict:
  record: seed=1&moves=down,up,down,down,grab
  ask: legal.length
  choices: [0, 1, 2]
