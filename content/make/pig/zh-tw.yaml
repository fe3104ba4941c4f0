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
Write your guards and actions here.: 把你的轉移條件和動作寫在這裡。
