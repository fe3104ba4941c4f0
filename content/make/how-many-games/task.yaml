kind: strategy
order: 2
view: computer
games: 1000
wins: 570
