seat:
  you: 你
card:
  name: '{suit} {rank}'
  worth: '{name}，算 {value} 点'
  faceDown: 盖着的牌
  total: 点数
  suit:
    S: 黑桃
    H: 红桃
    D: 方片
    C: 梅花
  left: 牌堆：还有 {left} 张
  endless: 牌堆：永远抽不完
stack:
  title: 码牌：这些牌会最先发出
  add: 添加 {card}
  remove: 移除 {card}（{who}）
  later: 之后
  suit: 花色
  anySuit: 任意花色
  clear: 全部移除
  dropRest: 放弃剩余的码牌
outcome:
  win: 赢
  push: 平局
  lose: 输
error:
  badCard: '{key} 的第 {place} 张“{value}”不是一张牌。请写点数（A、2 到 10、J、Q、K），可再加花色（S、H、D、C），例如 10H。'
refused:
  noSuchCard: 码好的第 {place} 张是“{card}”，但牌堆里已经没有了。请换一张牌，或多用几副牌。
gloss:
  rankOf: 去掉花色，只保留牌面。
  cardValue: 一张牌算多少点。
  shuffle: 每个位置都与它自己或前面的随机位置交换。
  shuffleShoe: 收回所有的牌，为新一局洗牌。
  drawCard: 取出下一张牌。
  drawStacked: 从牌堆取出下一张码好的牌。
  findStacked: 找出码牌指定的那一张。
deck:
  stacked: 码好的牌另外放在一个数组里，会先发。发出去的牌都翻开了。
  lead: 数组的开头，发出去的牌都翻开了。
