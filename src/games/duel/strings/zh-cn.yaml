game:
  name: 比大小
  about: 和电脑一人一张比点数，是这里最小的状态机。
seat:
  computer: 电脑
state:
  ready: 准备
  drawing: 抽牌中
  roundOver: 本局结束
arrow:
  ready:
    draw: 抽牌
  drawing:
    mayDraw: 抽牌（允许时）
    compare: 比牌
    next: 清空
  roundOver:
    next: 清空
move:
  draw: 抽牌
  compare: 比牌
  next: 清空
say:
  start: 桌上还没有牌，抽一张开始吧。
  cleared: 桌面已清空，状态机回到准备状态。
  drew: 你抽到 {card}，共 {player} 点。电脑也盖着抽了一张。
  drewBust: 你抽到 {card}，共 {player} 点，超过 21 就不能再抽了。
  win: 你赢了：{player} 点大于 {computer} 点。
  lose: 你输了：{computer} 点大于 {player} 点。
  push: 平局：双方都是 {player} 点。
  bustPlayer: 你输了：{player} 点爆牌，电脑是 {computer} 点。
  bustComputer: 你赢了：电脑 {computer} 点爆牌。
  bustPlayerComputer: 平局：{player} 点和 {computer} 点都爆牌了。
why:
  mayDraw: '{total} 点没有超过 21。'
  bust: '{total} 点已超过 21。'
rules:
  title: 比大小 · A 算 1，J 11，Q 12，K 13
  values: 牌永远抽不完。A 算 1 点，J 算 11，Q 算 12，K 算 13。
  draw: 每抽一次，你拿一张，电脑也盖着拿一张。不超过 21 点就可以继续抽。
  compare: 随时可以比牌：点数大的赢，相同则平局。
  bust: 超过 21 点即爆牌。一方爆牌就输，双方都爆牌算平局。
  source: 这个游戏出自一名学生的 Java 程序说明书。
gloss:
  pipTotal: 把每张牌的点数加起来。
  mayDraw: 这手牌还能再抽吗？
  startRound: 为新一局准备好牌。
  drawCards: 给玩家和电脑各发一张牌。
  turnOver: 把电脑的牌翻开。
  whoWins: 根据双方点数判断玩家的输赢。
  compareHands: 算出双方点数，并保存结果。
  clearTable: 把桌上的牌全部收走。
score:
  value: 获胜局数
plain:
  drewLast: 你抽到 {card}，共 {player} 点，不能再抽了。
  win: 你赢了。你是 {player} 点，电脑是 {computer} 点。
  lose: 你输了。你是 {player} 点，电脑是 {computer} 点。
  push: 平局。你是 {player} 点，电脑是 {computer} 点。
  undecided: 这一局结束了，但没有结果。你是 {player} 点，电脑是 {computer} 点。
