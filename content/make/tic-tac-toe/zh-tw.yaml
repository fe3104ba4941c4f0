Three in a line wins. With every line blocked, it is a draw.: 三個連成一線就贏；每條線都被擋住就是和棋。
Tic-tac-toe: 井字遊戲
A player chooses: 玩家選擇
Look at the lines: 看看每條線
Someone has won: 分出勝負
A draw: 和棋
The cells are numbered from 0, row by row.: 格子從 0 開始，一列一列編號。
"The marks on each of the eight lines: ['XO', '', 'XXX', ...]": "八條線上各有哪些記號：['XO', '', 'XXX', ...]"
Write your guards and actions here.: 把你的轉移條件和動作寫在這裡。
