kind: exercise
order: 4
game: blackjack
betting: yes
record: seed=105
view: draw
keys: [chips, hand]
# Each case shows up the mistake named above it.
cases:
  # Peeks only under an ace.
  - seed=55
  # Peeks before offering.
  - seed=105
  # Offers nothing to a natural.
  - seed=68
  # Does not give the 5 back.
  - seed=105&moves=insure
  # Pays insurance that was not bought.
  - seed=55
  # A natural beats a natural.
  - seed=239
  # Two naturals lose the bet.
  - seed=239
  # Two naturals forget the insurance.
  - seed=943&moves=insure
  # A natural pays like any win.
  - seed=6
  # The dealer draws on 17.
  - seed=12&moves=stand
