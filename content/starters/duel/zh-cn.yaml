Get nearer to 21 than your rival, whose cards are face down.: 对手的牌盖着，看谁的点数比较接近 21。
The duel: 比大小
Ready: 准备
Drawing: 抽牌中
Compared: 比完了
An ace is 1, a jack 11, a queen 12 and a king 13.: A 算 1 点，J 算 11，Q 算 12，K 算 13。
You may draw only while you have 21 or less.: 没超过 21 点才能再抽。
A hand over 21 is worth nothing.: 超过 21 点的牌一分也不值。
You win!: 你赢了！
Your rival wins.: 对手赢了。
Nobody wins.: 平手。
Rival: 对手
You: 你
Draw: 抽牌
Compare: 比牌
