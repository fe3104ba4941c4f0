Get nearer to 21 than your rival, whose cards are face down.: 對手的牌蓋著，看誰的點數比較接近 21。
The duel: 比大小
Ready: 準備
Drawing: 抽牌中
Compared: 比完了
An ace is 1, a jack 11, a queen 12 and a king 13.: A 算 1 點，J 算 11，Q 算 12，K 算 13。
You may draw only while you have 21 or less.: 沒超過 21 點才能再抽。
A hand over 21 is worth nothing.: 超過 21 點的牌一分也不值。
You win!: 你贏了！
Your rival wins.: 對手贏了。
Nobody wins.: 平手。
Rival: 對手
You: 你
Draw: 抽牌
Compare: 比牌
