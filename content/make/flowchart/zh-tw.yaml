Climb ten metres in four days. A dash has its price.: 四天內爬上十公尺。衝刺是有代價的。
Snail in the well: 井底的蝸牛
Crawl or dash?: 慢爬還是衝刺？
How did the day go?: 今天爬得如何？
Out of the well: 爬出井了
The top is ten metres up.: 井口在十公尺高的地方。
Time is up when no day is left.: 一天也不剩，時間就到了。
Only a dash tires the snail.: 只有衝刺才會讓蝸牛累。
Height of the 🐌: 🐌 的高度
Days left: 剩下幾天
Crawl 2: 慢爬 2
Dash 4: 衝刺 4
