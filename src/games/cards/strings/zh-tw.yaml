seat:
  you: 你
card:
  name: '{suit} {rank}'
  worth: '{name}，算 {value} 點'
  faceDown: 蓋著的牌
  total: 點數
  suit:
    S: 黑桃
    H: 紅心
    D: 方塊
    C: 梅花
  left: 牌堆：還有 {left} 張
  endless: 牌堆：永遠抽不完
stack:
  title: 排牌：這些牌會最先發出
  add: 加入 {card}
  remove: 拿掉 {card}（{who}）
  later: 之後
  suit: 花色
  anySuit: 任何花色
  clear: 全部移除
  dropRest: 放棄剩下的排牌
outcome:
  win: 贏
  push: 平手
  lose: 輸
error:
  badCard: '{key} 的第 {place} 張「{value}」不是一張牌。請寫點數（A、2 到 10、J、Q、K），可再加花色（S、H、D、C），例如 10H。'
refused:
  noSuchCard: 排好的第 {place} 張是「{card}」，但牌堆裡已經沒有了。請換一張牌，或多用幾副牌。
gloss:
  rankOf: 去掉花色，只留下牌面。
  cardValue: 一張牌算幾點。
  shuffle: 每個位置都和它自己或前面的隨機位置交換。
  shuffleShoe: 收回所有的牌，為新的一局洗牌。
  drawCard: 取出下一張牌。
  drawStacked: 從牌堆取出下一張排好的牌。
  findStacked: 找出排牌指定的那一張。
deck:
  stacked: 排好的牌另外放在一個陣列裡，會先發。發出去的牌都翻開了。
  lead: 陣列的開頭，發出去的牌都翻開了。
