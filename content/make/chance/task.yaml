kind: lesson
order: 6
keys: die
also: [table, hidden]
predict:
  record: seed=1&moves=roll
  ask: context.card
  choices: [any, 6S, another]
