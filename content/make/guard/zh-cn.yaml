Eat one, three or four. The last dumpling wins.: 每次吃一个、三个或四个，吃到最后一个的人获胜。
The last dumpling: 最后一个饺子
A player chooses: 玩家选择
Look at the plate: 看一眼盘子
Someone has won: 分出胜负
The game ends when the plate is empty.: 盘子一空，游戏结束。
The turn does not pass after the last dumpling.: 吃完最后一个就不再换人。
On the plate: 盘里还剩
Eat 1: 吃 1 个
Eat 3: 吃 3 个
Eat 4: 吃 4 个
