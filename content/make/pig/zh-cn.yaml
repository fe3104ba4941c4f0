Roll as often as you dare, but a 1 spoils the turn.: 想掷几次就掷几次，可一旦掷出 1，这一轮就白费了。
Pig: 贪心猪
Roll or hold?: 接着掷，还是收手？
Look at the die: 查看骰子
Look at the score: 查看总分
Someone has won: 决出胜负
"Player 1 has scores[0], and player 2 has scores[1].": "scores[0] 是玩家 1 的总分，scores[1] 是玩家 2 的。"
Player 1: 玩家 1
Player 2: 玩家 2
This turn: 本轮得分
Roll: 掷骰子
Hold: 收手
Write your guards and actions here.: 在这里写你的转移条件和动作。
