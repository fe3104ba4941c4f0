Be first to put in 7 puffs. The balloon holds 11.: 先打够 7 下气的人赢。气球最多能装 11 下。
Balloon: 给气球打气
A player pumps: 玩家打气
Hold your breath: 屏住呼吸
Seven puffs are in: 打够了七下
You need at least seven puffs of your own.: 自己打的气至少要有七下。
Air in the 🎈: 🎈 里的气
Player 1: 玩家 1
Player 2: 玩家 2
1 puff: 打 1 下
2 puffs: 打 2 下
3 puffs: 打 3 下
