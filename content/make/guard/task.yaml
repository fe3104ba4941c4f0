kind: lesson
order: 2
keys: sticks
predict:
  record: seed=1&moves=take:3,take:3,take:3
  ask: context.sticks
  choices: [0, 1, -2]
