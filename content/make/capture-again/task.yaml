kind: exercise
order: 5
game: banqi
record: seed=262
view: draw
keys: board
# Each case shows up the mistake named above it.
cases:
  # Any piece may make the next capture.
  - seed=280&moves=flip:6,flip:1,flip:5,flip:0,step:0-1
  # The piece may go on to an empty cell.
  - seed=36&moves=flip:1,flip:3,flip:2,step:3-2
  # The player may not stop.
  - seed=2&moves=flip:10,flip:8,flip:9,step:8-9
  # The player may flip in the middle of a chain.
  - seed=276&moves=flip:2,flip:7,flip:3,step:7-3
  # Waits for a stop with nothing left to take.
  - seed=32&moves=flip:8,flip:4,step:4-8
  # Only one extra capture.
  - seed=262&moves=flip:0,flip:4,flip:1,flip:8,step:8-4,step:4-0
  # Cell 0 is taken for no cell.
  - seed=578&moves=flip:0,flip:4,flip:7,flip:1,step:1-0
  # A capture does not start the count again.
  - seed=120&moves=flip:7,flip:3,flip:6,flip:2,step:2-3,stop,step:6-2,step:3-7,step:2-3,step:7-6,step:3-7,step:6-2,step:7-3,step:2-6,step:3-7,step:6-2,step:7-3
  # Stopping counts as a quiet step.
  - seed=256&moves=flip:0,flip:8,flip:2,flip:6,flip:4,step:8-4,step:6-2,flip:3,step:2-6,flip:5,step:0-4,step:3-2,step:4-0,step:2-6,stop,step:0-4,step:6-2,step:4-0,step:2-6,step:5-4,step:6-2,step:4-8,step:2-3,step:0-4
  # The draw comes a step late.
  - seed=470&moves=flip:3,flip:4,flip:7,step:3-7,flip:0,step:7-3,step:0-4,step:3-7,step:4-0,step:7-3,step:0-4,step:3-7,step:4-0,step:7-3,step:0-4,step:3-7,step:4-0
  # A flip does not start the count again.
  - seed=478&moves=flip:10,flip:8,flip:4,flip:11,step:8-4,step:11-10,step:4-8,step:10-11,step:8-4,step:11-10,step:4-8,step:10-11,step:8-4,step:11-10,step:4-8,flip:5,step:5-4
  # The player who cannot move wins.
  - seed=445&moves=flip:8,flip:3,flip:7,flip:11,flip:5,flip:6,flip:4,flip:0,flip:1,flip:9,flip:2,step:1-5,step:5-9,step:9-8,step:8-4,flip:10,step:6-2,stop
  # A draw has a winner.
  - seed=116&moves=flip:3,flip:8,flip:9,step:8-9,flip:2,step:9-8,step:3-2,step:8-9,step:2-3,step:9-8,step:3-2,step:8-9,step:2-3,step:9-8,step:3-2,step:8-9,step:2-3
  # The draw is asked about before the loss.
  - seed=22&moves=flip:4,flip:8,flip:10,step:8-4,flip:11,step:4-8,flip:0,step:0-4,flip:9,step:4-0,flip:7,step:0-4,flip:5,step:4-0,flip:6,step:8-4,step:7-6,step:9-8,step:6-7,step:8-9,step:7-6,step:11-7,step:5-9,step:9-10,step:4-8,step:10-9,step:0-4,step:6-10,step:4-5,flip:1,step:5-1,step:9-5,step:1-0,step:5-6,step:7-11,step:10-11,step:0-4,step:6-5,step:4-5,step:11-10,step:8-4,step:10-11,step:5-1,step:11-7,flip:2,step:2-6,step:4-0,step:6-10,step:0-4,step:10-11,step:4-8,step:7-6,flip:3,step:11-10,step:8-4,step:10-9,step:4-5,step:3-2,step:1-0,step:6-5,step:0-1,step:2-6,step:1-0,step:5-4,step:0-1,step:4-0,step:1-2,step:9-5,step:2-1,step:6-2
