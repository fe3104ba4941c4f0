Take one, two or three sticks. Whoever takes the last one wins.: 每次拿一到三根，拿到最後一根的人獲勝。
Sticks: 拿火柴
A player chooses: 玩家選擇
Count the rest: 數剩下的
Someone has won: 分出勝負
You cannot take more sticks than there are.: 不能拿得比剩下的還多。
The game ends when no stick is left.: 一根都不剩時，遊戲結束。
The turn does not pass after the last stick.: 拿走最後一根之後不會換人。
Sticks left: 剩下的火柴
Take 1: 拿 1 根
Take 2: 拿 2 根
Take 3: 拿 3 根
The last stick wins: 拿到最後一根的人獲勝
