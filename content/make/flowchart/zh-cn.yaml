Climb ten metres in four days. A dash has its price.: 用四天爬完十米。冲刺要付出代价。
Snail in the well: 蜗牛爬井
Crawl or dash?: 慢爬还是冲刺？
How did the day go?: 今天爬得怎么样？
Out of the well: 爬出井口
The top is ten metres up.: 井口有十米高。
Time is up when no day is left.: 天数用完，时间就到了。
Only a dash tires the snail.: 蜗牛只有冲刺之后才会累。
Height of the 🐌: 🐌 的高度
Days left: 剩余天数
Crawl 2: 慢爬 2
Dash 4: 冲刺 4
