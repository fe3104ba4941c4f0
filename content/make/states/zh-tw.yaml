Bait, cast, wait and reel in. Two fish make a supper.: 掛餌、拋竿、等待、收線。釣到兩條魚就有晚餐了。
Gone fishing: 釣魚去
There is a worm on the hook already.: 鉤子上已經有餌了。
You need a worm, and the line in your hand.: 要先掛好餌，而且線不能還在水裡。
Fish come only to a worm in the water.: 水裡有餌，魚才會來。
The line is not in the water.: 線不在水裡。
Two fish are enough for supper.: 兩條魚就夠當晚餐。
Fish: 魚
Bait: 掛餌
Cast: 拋竿
Wait: 等待
Reel in: 收線
