Land exactly on pad 10 before the heron comes.: 趁白鷺鷥還沒來，剛好跳上 10 號荷葉。
Frog pond: 青蛙池塘
Roll the die: 擲骰子
Which way?: 往哪邊跳？
Look around: 看看四周
Safe at home: 平安到家
The heron came: 白鷺鷥來了
There is no pad beyond 10.: 10 號再過去就沒有荷葉了。
There is no pad before 0.: 0 號再往回就沒有荷葉了。
Home is pad 10.: 家在 10 號荷葉。
The heron comes when no hop is left.: 次數跳完，白鷺鷥就來了。
Hops left: 還能跳幾次
Roll: 擲骰子
Back: 往回跳
Forward: 往前跳
A 6 and a 4 reach home: 擲出 6 和 4 就能到家
