A press flips a light and its neighbours. Put all out.: 点一盏灯，它和相邻的灯都会切换。把灯全关上。
Lights out: 关灯
Some lights are on: 还有灯没关
Good night: 晚安
Row by row from the top left. 1 is on, and 0 is off.: 从左上角起逐行排列。1 表示亮，0 表示灭。
Every light must be off.: 所有的灯都得灭。
