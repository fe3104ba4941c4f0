Land exactly on pad 10 before the heron comes.: 赶在白鹭飞来之前，正好跳到 10 号荷叶上。
Frog pond: 青蛙跳荷叶
Roll the die: 掷骰子
Which way?: 往哪边跳？
Look around: 环顾四周
Safe at home: 安全到家
The heron came: 白鹭来了
There is no pad beyond 10.: 过了 10 号就没有荷叶了。
There is no pad before 0.: 退过 0 号就没有荷叶了。
Home is pad 10.: 10 号荷叶就是家。
The heron comes when no hop is left.: 跳的次数用光，白鹭就会飞来。
Hops left: 剩余次数
Roll: 掷骰子
Back: 向后跳
Forward: 向前跳
A 6 and a 4 reach home: 掷出 6 和 4 正好到家
