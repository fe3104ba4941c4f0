# The first language is the default.
languages: [en, zh-tw, zh-cn]

# The course, in order. Each is a folder in content/lessons/.
lessons:
  - duel/draw-compare-clear
  - blackjack/the-ace
  - blackjack/dealer
