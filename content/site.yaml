# Your class's name, shown at the top of every page.
# name: Class 3B

# The first language is the default.
languages: [en, zh-tw, zh-cn]

# The programming languages that students may read and write. The first is the default.
# To have only one, list only that: [python].
code: [javascript, python]

# To teach only some games, list them: [duel, blackjack, banqi], or just [banqi].
# games: [banqi]

# With "no", students play for points, and the lessons about betting are left out.
gambling: yes

# With "no", the page of model answers that the lesson plans link to is left out.
answers: yes

# For rooms, name an MQTT broker that speaks WebSocket. The site's Teach page has the steps.
# relay: wss://broker.example.org:8884/mqtt

# The course, in order. Each is a folder in content/lessons/.
lessons:
  - duel/draw-compare-clear
  - duel/no-card-after-21
  - duel/who-wins
  - blackjack/first-hand
  - blackjack/shuffle
  - blackjack/shuffling
  - blackjack/card-values
  - blackjack/the-ace
  - blackjack/hit-stand-bust
  - blackjack/hidden-card
  - blackjack/dealer
  - blackjack/ties
  - blackjack/bets
  - blackjack/naturals
  - blackjack/paying
  - blackjack/split
  - blackjack/double
  - blackjack/early-exits
  - blackjack/four-seats
  - blackjack/decks
  - blackjack/five-tables
  - blackjack/house
  - banqi/board
  - banqi/first-flip
  - banqi/flip-or-step
  - banqi/ranks
  - banqi/soldier-and-general
  - banqi/cannon
  - banqi/losing
  - banqi/draws
  - banqi/computer
