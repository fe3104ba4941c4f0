Dive for a pearl, and sail home with it.: 下海捞一颗珍珠，带上它返航。
Pearl diver: 下海捞珍珠
The states, and the arrows that leave each one.: 各个状态，以及从它们出发的箭头。
In the boat: 在船上
On the reef: 在珊瑚礁旁
In the cave: 在洞穴里
Swept into the trench: 被冲进海沟
Home and rich: 满载而归
All that the game has to remember.: 游戏要记住的全部内容。
You cannot sail home without a pearl.: 没捞到珍珠，不能返航。
What lies on the table.: 桌面上显示什么。
Pearls: 珍珠
Down: 下潜
Up: 上浮
Grab: 捞珍珠
Sail home: 返航
