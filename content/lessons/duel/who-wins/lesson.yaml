record: game=duel&cards=Q,K,9,9&moves=draw,draw,compare
core: yes
shows: [whoWins]
scenes:
  both: cards=Q,K,10,K
  level: cards=Q,K,9,8
predict:
  at: draw#2
  ask: outcome
  choices: [win, push, lose]
task:
  record: cards=&moves=draw
  free: [cards]
  goal:
    outcome: win
    player.total: 2
  solution: cards=A,K,A,K&moves=draw,draw,compare
