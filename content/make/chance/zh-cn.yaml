'Roll, then guess: is the card higher or lower?': 掷完骰子猜一猜：牌更大还是更小？
Higher or lower: 猜大小
Roll the die: 掷骰子
Make your guess: 猜一猜
Turn the card over: 亮牌
You were right: 你猜对了
You were wrong: 你猜错了
The ace to the six of spades. The ace counts 1.: 黑桃 A 到 6 这六张牌，A 算 1 点。
The guess must be right, and a tie loses.: 必须猜中，点数相同算输。
The card, as the player sees it.: 这张牌在玩家眼里的样子。
Is the card higher or lower than your roll?: 牌比你掷出的点数大还是小？
Right!: 猜对了！
Wrong!: 猜错了！
Roll: 掷骰子
Higher: 更大
Lower: 更小
