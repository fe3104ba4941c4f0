Turn a piece up, or step and capture. Red is player 1.: 翻一颗棋子，或走一步、吃子。玩家 1 执红。
Simple Banqi: 简单暗棋
A player chooses: 玩家选择
Is it over?: 结束了吗？
Someone has won: 分出胜负
A draw: 和棋
Capital letters are red, and small letters are black.: 大写字母是红方，小写字母是黑方。
A soldier takes a general, who cannot take a soldier.: 兵卒能吃将帅，将帅却不能吃兵卒。
Only a face-down piece can be turned up.: 只有盖着的棋子才能翻开。
Your piece steps to an empty cell, or takes an enemy no stronger.: 自己的棋子可以走到空格，或吃掉位阶不比它高的敌子。
A player with nothing to turn up and no step to make loses.: 没有棋子可翻、也无棋可走的一方就输了。
Twenty moves with no flip or capture are a draw.: 连续二十手没有翻棋或吃子就是和棋。
