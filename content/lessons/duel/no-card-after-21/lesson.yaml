record: game=duel&cards=K,2,8,3,A,4,2&moves=draw,draw,draw
core: yes
panels: [chart, transitions]
shows: [mayDraw]
scenes:
  nine: cards=K,2,9,3&moves=draw,draw
predict:
  at: draw
  ask: player.cards.length
  choices: [2, 3, 4]
task:
  record: cards=&moves=draw
  free: [cards]
  goal:
    player.total: 34
  solution: cards=K,2,8,2,K,2&moves=draw,draw,draw
