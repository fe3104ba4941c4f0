Dive for a pearl, and sail home with it.: 潛下去採一顆珍珠，再帶著它開船回家。
Pearl diver: 採珍珠
The states, and the arrows that leave each one.: 所有的狀態，以及從每個狀態出發的箭頭。
In the boat: 在船上
On the reef: 在珊瑚礁
In the cave: 在洞穴裡
Swept into the trench: 被捲進海溝
Home and rich: 滿載而歸
All that the game has to remember.: 遊戲需要記住的一切。
You cannot sail home without a pearl.: 還沒採到珍珠，不能回家。
What lies on the table.: 桌上要擺些什麼。
Pearls: 珍珠
Down: 下潛
Up: 上浮
Grab: 採珍珠
Sail home: 回家
