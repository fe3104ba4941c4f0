Roll as often as you dare, but a 1 spoils the turn.: 敢擲幾次就擲幾次，但擲出 1，這回合就白玩了。
Pig: 貪心豬
Roll or hold?: 再擲，還是收手？
Look at the die: 看看骰子
Look at the score: 看看總分
Someone has won: 分出勝負
"Player 1 has scores[0], and player 2 has scores[1].": "玩家 1 的總分是 scores[0]，玩家 2 的是 scores[1]。"
Player 1: 玩家 1
Player 2: 玩家 2
This turn: 這回合
Roll: 擲骰子
Hold: 收手
The computer calls this at each of its moves.: 輪到電腦時，每一步都會呼叫這個函式。
A 1 spoils the turn.: 擲出 1，這回合就白玩了。
You need some points before you can hold.: 要先有分數才能收手。
A score of 50 or more wins.: 總分達到 50 就獲勝。
