'Roll, then guess: is the card higher or lower?': 先擲骰子，再猜牌比它大還是小。
Higher or lower: 比大小
Roll the die: 擲骰子
Make your guess: 猜猜看
Turn the card over: 翻牌
You were right: 你猜對了
You were wrong: 你猜錯了
The ace to the six of spades. The ace counts 1.: 黑桃 A 到黑桃 6，A 算 1 點。
The guess must be right, and a tie loses.: 要猜對才行，一樣大算輸。
The card, as the player sees it.: 玩家看到的那張牌。
Is the card higher or lower than your roll?: 這張牌比你擲的點數大還是小？
Right!: 猜對了！
Wrong!: 猜錯了！
Roll: 擲骰子
Higher: 比較大
Lower: 比較小
