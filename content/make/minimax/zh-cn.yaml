Take turns to mark a cell. Three in a line wins.: 轮流在格子里画记号，先连成一线的人获胜。
Tic-tac-toe: 井字棋
A player chooses: 玩家选择
Look for a line: 检查连接
The last free cell can still win, so ask that first.: 最后一格也可能连成线，所以先检查这个。
Someone has won: 分出胜负
A draw: 平手
The cells are numbered from 0, row by row.: 格子从 0 开始，由左到右、由上到下编号。
Only an empty cell can be marked.: 只能画在空格里。
Three of your marks in a line win.: 自己的三个记号连成一线就赢。
A full board with no line is a draw.: 格子画满又没有连接就是平手。
Tries each move, and keeps the best.: 试走每一步，留下最好的。
1 is a win for the player, -1 a loss, and 0 a draw.: 对这位玩家来说，1 是赢，-1 是输，0 是平局。
The game goes on. What is this move worth?: 游戏还没结束。这一步值几分？
