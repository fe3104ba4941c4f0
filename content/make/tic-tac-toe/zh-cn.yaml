Three in a line wins. With every line blocked, it is a draw.: 三个连成一线获胜；所有的线都被堵死就是和棋。
Tic-tac-toe: 井字棋
A player chooses: 玩家选择
Look at the lines: 查看每条线
Someone has won: 决出胜负
A draw: 和棋
The cells are numbered from 0, row by row.: 格子从 0 开始，逐行编号。
"The marks on each of the eight lines: ['XO', '', 'XXX', ...]": "八条线上各自的标记：['XO', '', 'XXX', ...]"
Write your guards and actions here.: 在这里写你的转移条件和动作。
