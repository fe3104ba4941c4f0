Turn a piece up, or step and capture. Red is player 1.: 翻一顆棋子，或走一步、吃子。玩家 1 執紅。
Simple Banqi: 簡單暗棋
A player chooses: 玩家選擇
Is it over?: 結束了嗎？
Someone has won: 分出勝負
A draw: 和棋
Capital letters are red, and small letters are black.: 大寫字母是紅方，小寫字母是黑方。
A soldier takes a general, who cannot take a soldier.: 兵卒能吃將帥，將帥卻不能吃兵卒。
Only a face-down piece can be turned up.: 只有蓋著的棋子才能翻開。
Your piece steps to an empty cell, or takes an enemy no stronger.: 自己的棋子可以走到空格，或吃掉位階不比它高的敵子。
A player with nothing to turn up and no step to make loses.: 沒有棋子可翻、也無棋可走的一方就輸了。
Twenty moves with no flip or capture are a draw.: 連續二十手沒有翻棋或吃子就是和棋。
