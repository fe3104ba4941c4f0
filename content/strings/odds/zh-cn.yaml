lab:
  table: 玩法：{table}。最佳打法。
  changedTable: 改自：{table}。最佳打法。
  gains: 每局 {bet}，平均赢 {amount}。
  loses: 每局 {bet}，平均输 {amount}。
  working: 计算中
  tables: 五种玩法
  value: 每局平均输赢
  lead: 每个数字都是精确值：把每一种可能的牌局乘以概率再求和，以占下注的比例表示。五种玩法都按最低注计算。
  play: 用这套规则玩
  options: 每条规则值多少
  optionsLead: 每个选项旁边，是换成它之后你会多赢或少赢多少。点一下即可应用。
  now: ✓ 当前
  dealer: 庄家的结果
  shows: 庄家的明牌
  anyCard: 不限
  endsOn: 最终点数
  chance: 打到底的概率
  bust: 爆牌
  chart: 最优打法
  chartLead: 左边是你的头两张牌，上面是庄家的明牌。同一个点数有多种组合时，列出平均最好的打法。
  chartBlind: 这种玩法的庄家没有明牌，所以只看你自己的牌。
  rows:
    single: 一张牌
    hard: 硬牌
    soft: 软牌
    pair: 对子
  simulation: 运气会被时间磨平
  simulationLead: 模拟器真的一局一局地玩。二十次里大约有十九次，它的平均值会落在精确值附近的色带里。
  simulated: 模拟
  exact: 精确值
  rounds: 局数
  error: 误差
  after: 玩了 {rounds} 局：{mean}，误差约 {error}%。
  runMany: 玩 {rounds} 局
  stop: 停止
  figures: 数据表
  class: 全班三十人
  classLead: 每人从 {chips} 筹码开始，每局 {bet}，玩 {rounds} 局或玩到不够为止。筹码快见底时不加倍、不分牌。
  average: 全班平均
  broke: 输光的有 {broke} 人，最后赢的有 {ahead} 人。
  most: 图上最高
  atEnd: 最后
  again: 全部重玩一次
letter:
  hit: 要
  stand: 停
  double: 倍
  split: 分
  surrender: 降
