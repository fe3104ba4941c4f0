kind: lesson
order: 4
keys: fish
without: [worm, lineOut, bite]
also: state
predict:
  record: seed=1&moves=bait,cast,wait
  ask: legal.length
  choices: [1, 2, 3]
