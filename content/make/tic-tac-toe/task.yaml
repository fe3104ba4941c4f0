kind: exercise
order: 2
view: draw
keys: cells
# Each case shows up the mistake named above it.
cases:
  # The last free cell cannot win.
  - seed=1&moves=mark:0,mark:1,mark:2,mark:3,mark:4,mark:5,mark:7,mark:6,mark:8
  # Waits for a full board.
  - seed=1&moves=mark:0,mark:1,mark:2,mark:4,mark:3,mark:5,mark:7,mark:6
