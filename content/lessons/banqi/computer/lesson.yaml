record: game=banqi&board=---X/----/----/----/m---/n---/Rp--/X---&turn=red&hidden=Ng&moves=a2-b2
figure: search-tree
panels: [chart, transitions]
shows: [isCapture]
scenes:
  greedy: moves=a2-a3,a4-a3
predict:
  at: start
  ask: last.taken
  choices: [n, p]
task:
  record: board=---X/----/----/----/----/----/X---/MX--&hidden=pgp&moves=
  goal:
    last.to: d8
    moves: 1
  solution: moves=d8
