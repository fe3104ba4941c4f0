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
The computer calls this at each of its moves.: 轮到电脑时，每一步都会调用这个函数。
A 1 spoils the turn.: 掷出 1，这一轮就白费了。
You need some points before you can hold.: 要先有分数才能收手。
A score of 50 or more wins.: 总分达到 50 就获胜。
