Eat one, three or four. The last dumpling wins.: 每次吃一、三或四顆，吃到最後一顆的人贏。
The last dumpling: 最後一顆水餃
A player chooses: 玩家選擇
Look at the plate: 看看盤子
Someone has won: 分出勝負
The game ends when the plate is empty.: 盤子空了，遊戲就結束。
The turn does not pass after the last dumpling.: 吃掉最後一顆之後不會換人。
On the plate: 盤子裡還有
Eat 1: 吃 1 顆
Eat 3: 吃 3 顆
Eat 4: 吃 4 顆
