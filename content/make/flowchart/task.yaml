kind: lesson
order: 5
view: draw
keys: [height, days]
also: state
predict:
  record: seed=1&moves=climb:2,climb:2,climb:2,climb:4
  ask: phase
  choices: [out, late, tired]
