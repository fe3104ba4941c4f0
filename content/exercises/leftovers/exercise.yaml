rule: clearTable
lesson: duel/draw-compare-clear
record: game=duel&moves=draw
fault:
  from: 'player: [],'
  to: 'player: duel.player,'
cases:
  - cards=K,2,9&moves=draw,next
  - cards=K,2,3,4&moves=draw,draw,compare,next
