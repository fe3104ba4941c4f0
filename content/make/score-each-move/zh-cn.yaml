Drop a disc. Four in a line wins.: 投下棋子，先连成四颗的人获胜。
Four in a Row: 四子棋
Tries each move, and keeps the best.: 试走每一步，留下最好的。
How good a move is. Higher is better.: 这一步有多好，分数越高越好。
That column is full.: 那一列已经满了。
The player's discs that follow a cell, in one direction.: 从某一格往一个方向，连着几颗自己的棋子。
It notes the longest line through the new disc.: 记下经过新棋子的最长连线。
"Four in a line win: across, down or slanting.": 横的、竖的或斜的，连成四颗就赢。
A full board is a draw.: 棋盘下满就是平局。
