kind: lesson
order: 2
keys: dumplings
predict:
  record: seed=1&moves=eat:4,eat:4,eat:3
  ask: context.dumplings
  choices: [2, 0, -1]
