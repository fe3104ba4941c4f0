"One hand against the dealer: get near 21 without going over.": 和庄家玩一局：尽量接近 21 点，但不能超过。
Simple blackjack: 简单二十一点
Your turn: 轮到你
The dealer plays: 轮到庄家
You win: 你赢了
A tie: 平手
You lose: 你输了
One ace counts 11 if that does not bust the hand.: 只要不会爆牌，其中一张 A 就算 11 点。
Over 21, you lose at once.: 超过 21 点就立刻输。
The dealer draws on 16 or less.: 庄家 16 点以下必须补牌。
You win if the dealer busts, or has less than you.: 庄家爆牌，或点数比你小，你就赢。
Equal totals are a tie.: 点数相同就是平手。
Dealer: 庄家
You: 你
Hit: 要牌
Stand: 停牌
