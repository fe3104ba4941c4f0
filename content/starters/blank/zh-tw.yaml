Press the button three times to win.: 按三次按鈕就贏了。
My game: 我的遊戲
The states of the game, and the arrows between them.: 遊戲有哪些狀態，以及它們之間的箭頭。
All that the game has to remember.: 遊戲需要記住的一切。
An action changes the game.: 動作負責改變 game。
Three points are enough to win.: 得到三分就贏。
What lies on the table.: 桌上要擺些什麼。
Points: 分數
Press me: 按我
