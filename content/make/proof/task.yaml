kind: lesson
order: 8
keys: [pad, hops]
also: tests
cases:
  - seed=21&moves=roll,forward,roll,forward,roll,back,roll,roll,forward
predict:
  record: seed=7&moves=roll,forward,roll,forward,roll
  ask: legal.length
  choices: [0, 1, 2]
