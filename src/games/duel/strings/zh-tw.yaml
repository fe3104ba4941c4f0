game:
  name: 比大小
  about: 和電腦一人一張比點數，是這裡最小的狀態機。
seat:
  computer: 電腦
state:
  ready: 準備
  drawing: 抽牌中
  roundOver: 本局結束
arrow:
  ready:
    draw: 抽牌
  drawing:
    mayDraw: 抽牌（可以時）
    compare: 比牌
    next: 清空
  roundOver:
    next: 清空
move:
  draw: 抽牌
  compare: 比牌
  next: 清空
say:
  start: 桌上還沒有牌，抽一張開始吧。
  cleared: 牌桌清空了，狀態機回到準備狀態。
  drew: 你抽到 {card}，共 {player} 點。電腦也蓋著抽了一張。
  drewBust: 你抽到 {card}，共 {player} 點，超過 21 就不能再抽了。
  win: 你贏了：{player} 點大於 {computer} 點。
  lose: 你輸了：{computer} 點大於 {player} 點。
  push: 平手：雙方都是 {player} 點。
  bustPlayer: 你輸了：{player} 點爆牌，電腦是 {computer} 點。
  bustComputer: 你贏了：電腦 {computer} 點爆牌。
  bustPlayerComputer: 平手：{player} 點和 {computer} 點都爆牌了。
why:
  mayDraw: '{total} 點沒有超過 21。'
  bust: '{total} 點超過 21 了。'
rules:
  title: 比大小 · A 算 1，J 11，Q 12，K 13
  values: 牌永遠抽不完。A 算 1 點，J 算 11，Q 算 12，K 算 13。
  draw: 每抽一次，你拿一張，電腦也蓋著拿一張。沒超過 21 點就可以再抽。
  compare: 隨時可以比牌：點數大的贏，一樣就平手。
  bust: 超過 21 點是爆牌。一方爆牌就輸，雙方都爆牌算平手。
  source: 這個遊戲出自一位學生的 Java 程式說明書。
gloss:
  pipTotal: 把每張牌的點數加起來。
  mayDraw: 這手牌還能再抽嗎？
  startRound: 為新的一局準備好牌。
  drawCards: 發一張給玩家，一張給電腦。
  turnOver: 把電腦的牌翻開。
  whoWins: 用雙方的點數判斷玩家的輸贏。
  compareHands: 算出雙方點數，把結果存起來。
  clearTable: 把桌上的牌全部收走。
score:
  value: 贏的局數
plain:
  drewLast: 你抽到 {card}，共 {player} 點，不能再抽了。
  win: 你贏了。你是 {player} 點，電腦是 {computer} 點。
  lose: 你輸了。你是 {player} 點，電腦是 {computer} 點。
  push: 平手。你是 {player} 點，電腦是 {computer} 點。
  undecided: 這一局結束了，但沒有結果。你是 {player} 點，電腦是 {computer} 點。
