lab:
  table: 玩法：{table}。最佳打法。
  changedTable: 改自：{table}。最佳打法。
  gains: 每局 {bet}，平均贏 {amount}。
  loses: 每局 {bet}，平均輸 {amount}。
  working: 計算中
  tables: 五種玩法
  value: 每局平均輸贏
  lead: 每個數字都是精確值：把每一種可能的牌局乘上機率再加總，以占下注的比例表示。五種玩法都以最低注計算。
  play: 用這套規則玩
  options: 每條規則值多少
  optionsLead: 每個選項旁邊，是換成它之後你會多贏或少贏多少。按一下就會套用。
  now: ✓ 目前
  dealer: 莊家的結果
  shows: 莊家的明牌
  anyCard: 不限
  endsOn: 最後點數
  chance: 打到底的機率
  bust: 爆牌
  chart: 最佳打法
  chartLead: 左邊是你的前兩張牌，上面是莊家的明牌。同一個點數有好幾種組合時，列出平均最好的打法。
  chartBlind: 這種玩法的莊家沒有明牌，所以只看你自己的牌。
  rows:
    single: 一張牌
    hard: 硬牌
    soft: 軟牌
    pair: 對子
  simulation: 運氣會被時間磨平
  simulationLead: 模擬器真的一局一局玩。二十次裡大約有十九次，它的平均會落在精確值附近的色帶裡。
  simulated: 模擬
  exact: 精確值
  rounds: 局數
  error: 誤差
  after: 玩了 {rounds} 局：{mean}，誤差約 {error}%。
  runMany: 玩 {rounds} 局
  stop: 停止
  figures: 數據表
  class: 全班三十人
  classLead: 每人從 {chips} 籌碼開始，每局 {bet}，玩 {rounds} 局或玩到不夠為止。籌碼快見底時不加倍、不分牌。
  average: 全班平均
  broke: 輸光的有 {broke} 人，最後贏的有 {ahead} 人。
  most: 圖上最高
  atEnd: 最後
  again: 全部重玩一次
letter:
  hit: 要
  stand: 停
  double: 倍
  split: 分
  surrender: 降
