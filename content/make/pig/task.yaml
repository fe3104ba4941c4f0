kind: exercise
order: 1
view: draw
keys: [scores, turnPoints]
