Drop a disc. Four in a line wins.: 投下棋子，先連成四顆的人獲勝。
Four in a Row: 四子棋
Tries each move, and keeps the best.: 試走每一步，留下最好的。
How good a move is. Higher is better.: 這一步有多好，分數越高越好。
That column is full.: 那一直行已經滿了。
The player's discs that follow a cell, in one direction.: 從某一格往一個方向，連著幾顆自己的棋子。
It notes the longest line through the new disc.: 記下通過新棋子的最長連線。
"Four in a line win: across, down or slanting.": 橫的、直的或斜的，連成四顆就贏。
A full board is a draw.: 棋盤下滿就是平手。
