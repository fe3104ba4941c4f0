Take turns to mark a cell. Three in a line wins.: 輪流在格子裡畫記號，先連成一線的人獲勝。
Tic-tac-toe: 井字棋
A player chooses: 玩家選擇
Look for a line: 檢查連線
The last free cell can still win, so ask that first.: 最後一格也可能連成線，所以先檢查這個。
Someone has won: 分出勝負
A draw: 平手
The cells are numbered from 0, row by row.: 格子從 0 開始，由左到右、由上到下編號。
Only an empty cell can be marked.: 只能畫在空格裡。
Three of your marks in a line win.: 自己的三個記號連成一線就贏。
A full board with no line is a draw.: 格子畫滿又沒有連線就是平手。
Tries each move, and keeps the best.: 試走每一步，留下最好的。
1 is a win for the player, -1 a loss, and 0 a draw.: 對這位玩家來說，1 是贏，-1 是輸，0 是平手。
The game goes on. What is this move worth?: 遊戲還沒結束。這一步值幾分？
