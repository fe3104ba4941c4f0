kind: exercise
order: 6
game: banqi
view: draw
keys: board
# Each case shows up the mistake named above it.
cases:
  # The guard peeks, and gives the secret away.
  - seed=4&moves=flip:10
  # Any piece may attack.
  - seed=1
  # An attack on a friend costs the attacker.
  - seed=18&moves=flip:3,step:3-7
  # An attack on a friend does not end the turn.
  - seed=2&moves=flip:6,step:6-5
  # A failed attack costs nothing.
  - seed=4&moves=flip:4,step:4-8
  # The defender moves to the cell of the attacker.
  - seed=8&moves=flip:7,step:7-6
  # A general takes a face-down soldier.
  - seed=16&moves=flip:0,step:0-1
  # An attack does not start the count again.
  - seed=326&moves=flip:1,flip:9,step:1-2,step:9-5,flip:6,step:2-1,step:6-10,step:1-2,step:10-9,step:2-6,step:5-1,step:6-5,step:1-2,step:5-1,step:2-3,step:1-0,step:9-5,step:1-2,step:5-4,step:2-1
  # A capture does not start the count again.
  - seed=470&moves=flip:6,flip:11,step:6-7,flip:8,step:6-5,flip:2,step:5-9,step:8-9,step:2-3,step:9-10,step:3-2,step:10-11,step:2-3,step:11-10,step:7-6,step:10-9,step:6-2,step:9-10,step:2-6,step:10-9,step:6-5
  # The draw comes a step late.
  - seed=476&moves=flip:5,step:5-6,flip:11,step:6-10,flip:2,step:11-7,step:2-6,step:10-6,step:7-3,step:6-7,step:3-2,step:7-3,step:2-6,step:3-7,step:6-10,step:7-3,step:10-6,step:3-7,step:6-10
  # A flip does not start the count again.
  - seed=96&moves=flip:5,step:5-1,step:1-0,step:0-4,flip:11,flip:10,step:11-7,step:7-6,flip:2,step:6-5,step:2-6,step:0-1,step:6-2,step:10-9,step:9-10,step:4-0,step:10-11,step:5-9,step:2-6,step:0-4
  # The player who cannot move wins.
  - seed=573&moves=flip:8,flip:2,flip:6,step:6-7,flip:5,step:2-3,step:8-4,flip:9,flip:11,flip:0,step:0-1,step:11-10
  # A draw has a winner.
  - seed=444&moves=flip:5,flip:0,step:0-1,step:1-2,step:5-1,step:2-1,flip:7,step:1-5,flip:3,step:7-11,step:11-7,step:5-1,step:7-11,step:1-2,step:11-7,step:2-1,step:7-11,step:3-2,step:11-7,step:2-3
  # The draw is asked about before the loss.
  - seed=138&moves=flip:9,flip:7,step:9-8,flip:1,step:1-0,step:7-3,step:0-1,step:7-6,step:9-10,step:6-2,step:8-4,step:4-8,step:9-8,step:2-1,step:8-4,flip:11,flip:5,step:1-5,step:4-8,step:7-6,step:8-4,step:11-10,step:4-8,step:5-4,step:8-9,step:4-0,step:9-8,step:0-4,step:8-9,step:6-5,step:9-8,step:5-9
