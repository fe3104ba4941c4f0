kind: exercise
order: 3
view: draw
keys: [hand, dealer, result]
# Each case shows up the mistake named above it.
cases:
  # A fifth card wins even if it busts.
  - seed=344&moves=hit,hit,hit,hit
  # Five cards do not win.
  - seed=505&moves=hit,hit,hit,hit
  # Ten and a half is bust.
  - seed=17&moves=hit
  # The dealer stands on six and a half.
  - seed=15&moves=stand
  # The dealer draws on 7.
  - seed=10&moves=stand
  # The dealer stops at five cards.
  - seed=79&moves=stand
  # The player wins a tie.
  - seed=7&moves=stand
  # The dealer is bust on ten and a half.
  - seed=17&moves=stand
  # The dealer cannot bust.
  - seed=16&moves=stand
