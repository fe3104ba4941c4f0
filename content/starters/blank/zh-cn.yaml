Press the button three times to win.: 按三次按钮就赢了。
My game: 我的游戏
The states of the game, and the arrows between them.: 游戏有哪些状态，以及它们之间的箭头。
All that the game has to remember.: 游戏需要记住的一切。
An action changes the game.: 动作负责改变 game。
Three points are enough to win.: 得到三分就赢。
What lies on the table.: 桌上要摆些什么。
Points: 分数
Press me: 按我
