kind: lesson
order: 7
keys: lights
also: table
cases:
  - seed=1&moves=flip:0,flip:2,flip:4
predict:
  record: seed=1&moves=flip:5
  ask: context.lights.6
  choices: [0, 1]
