Bait, cast, wait and reel in. Two fish make a supper.: 上饵、抛竿、等待、收线。两条鱼就够做晚饭了。
Gone fishing: 去钓鱼
There is a worm on the hook already.: 鱼钩上已经有饵了。
You need a worm, and the line in your hand.: 得先上好饵，鱼线也不能在水里。
Fish come only to a worm in the water.: 饵在水里，鱼才会上钩。
The line is not in the water.: 鱼线还没下水。
Two fish are enough for supper.: 有两条鱼，晚饭就够了。
Fish: 鱼
Bait: 上饵
Cast: 抛竿
Wait: 等待
Reel in: 收线
