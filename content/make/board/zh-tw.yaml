A press flips a light and its neighbours. Put all out.: 按一盞燈，它和鄰居都會切換。把燈全部關掉。
Lights out: 關燈
Some lights are on: 還有燈亮著
Good night: 晚安
Row by row from the top left. 1 is on, and 0 is off.: 從左上角開始，一列一列排。1 是亮，0 是暗。
Every light must be off.: 每一盞燈都要關掉。
