kind: lesson
order: 3
also: state
predict:
  record: seed=1&moves=pump:3,pump:2,pump:3,pump:3,pump:1
  ask: phase
  choices: [pumping, checking, won]
