Be first to put in 7 puffs. The balloon holds 11.: 搶先打滿 7 下氣。氣球最多裝得下 11 下。
Balloon: 灌氣球
A player pumps: 玩家打氣
Hold your breath: 屏住呼吸
Seven puffs are in: 打滿七下了
You need at least seven puffs of your own.: 自己至少要打七下。
Air in the 🎈: 🎈 裡的氣
Player 1: 玩家 1
Player 2: 玩家 2
1 puff: 打 1 下
2 puffs: 打 2 下
3 puffs: 打 3 下
