rule: hasNoMove
lesson: banqi/losing
record: game=banqi&board=p---/----/R---/--N-/----/----/----/----&turn=black
free: [board, turn]
fault:
  from: mine && canMove(board, from)
  to: mine
cases:
  - board=pR--/N---/----/----/----/----/----/----
  - board=pR--/N---/----/----/----/----/----/----&turn=red
  - board=pP--/N---/----/----/----/----/----/----
  - board=pR--/N---/---X/----/----/----/----/----
  - board=pR--/N---/---n/----/----/----/----/----
  - board=cRN-/G---/----/----/----/----/----/----
