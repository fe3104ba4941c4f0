"One hand against the dealer: get near 21 without going over.": 和莊家玩一局：盡量接近 21 點，但不能超過。
Simple blackjack: 簡單二十一點
Your turn: 輪到你
The dealer plays: 輪到莊家
You win: 你贏了
A tie: 平手
You lose: 你輸了
One ace counts 11 if that does not bust the hand.: 只要不會爆牌，其中一張 A 就算 11 點。
Over 21, you lose at once.: 超過 21 點就立刻輸。
The dealer draws on 16 or less.: 莊家 16 點以下必須補牌。
You win if the dealer busts, or has less than you.: 莊家爆牌，或點數比你小，你就贏。
Equal totals are a tie.: 點數相同就是平手。
Dealer: 莊家
You: 你
Hit: 要牌
Stand: 停牌
