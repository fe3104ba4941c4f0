record: game=duel&cards=9,7,8,6&moves=draw,draw,compare
core: yes
panels: [chart, transitions]
shows: [drawCards, compareHands]
scenes:
  cleared: moves=draw,draw,next
predict:
  at: draw#2
  ask: legal.draw
  choices: [yes, no]
task:
  record: moves=
  goal:
    fired.compare: 1
    fired.next: 2
    moves: { most: 5 }
  solution: moves=draw,next,draw,compare,next
