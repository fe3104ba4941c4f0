make:
  lesson: 做一個遊戲
  exercise: 把規則做成狀態機
  yourOwn: 你自己的遊戲
  strategy: 教電腦玩遊戲
judge:
  working: 正在試玩…
  passed: 完成了！你的遊戲在 {games} 局裡都和正確的版本玩得一模一樣。
  after: 找到和正確版本不同的最短一局：{moves}。
  atStart: 還沒走第一步，你的遊戲就不一樣了。
  differs: '{name}應該是 {wanted}，你的卻是 {found}。'
  missing: 這時你的狀態機在 {state}，卻沒有箭頭肯走這些：{moves}。它們應該是合法的。
  extra: 這時不該能走、卻可以走的有：{moves}。
  nothing: 沒有
  rolledApart: 兩個遊戲用到亂數的時機不同。請只在題目說的地方擲骰子或洗牌。
  open: 把那一局擺上桌
  changed: 這次檢查之後，你又改過檔案。
  notHidden: 玩起來都對，但面板會洩漏 {name}。請把它列進 hidden。
  testFails: 玩起來都對，但測試「{name}」沒有通過。
  testIdle: 測試「{name}」什麼都沒檢查，所以不可能失敗。請寫出應該成立的事。
  untested: 玩起來都對，但還有 {count} 個箭頭沒有測試走過。「測試」分頁會標出來。
  unoffered: 這些走法這時應該合法，但你的 show 沒有提供：{moves}。
  shouldEnd: 遊戲這時應該結束了，你的卻還在繼續。
  shouldGoOn: 遊戲這時應該繼續，你的卻結束了。
  noWinner: 結果應該是：{wanted}。但你還沒有寫 winner(game) 函式。
  shouldGo: '{name} 應該拿掉，你的遊戲卻還留著它。'
  key: '{name!}'
  tally: '{games} 局裡贏 {wins} 局、和 {draws} 局、輸 {losses} 局。'
  playsWell: 過關了。
  needsWins: 要贏 {wins} 局才算過關。
  tooManyLosses: 最多只能輸 {losses} 局。
  enter: 派這個玩家參賽
  entered: 這就是你的參賽玩家了。它和亂走的對手試了幾局，沒有出錯；不過局數太少，還看不出強弱。
  notEntered: 這個玩家會出錯，所以作業還不算完成。修好之後再參賽一次。
fact:
  state: 狀態
  turn: 輪到的人
  winner: 獲勝的
  table: 桌上的東西
entry:
  about: 你的玩家會和班上每一個玩家對戰。它就是旁邊檔案裡的 strategy 函式。
  step1: 修改檔案最後面的 strategy 函式，到「電腦」分頁試試看。
  step2: 按「派這個玩家參賽」。每次改得更好，就再按一次。
  step3: 交出作業。
  rules: 比賽用的是老師那份規則。你的玩家只看得到自己座位可以知道的內容，也不能把東西留到下一步。出錯或跑太久，那一局就算輸。
  differs: 你派出的玩家和現在這份程式不一樣。
  showEntered: 顯示我派出的那一份
  file: 或者用玩家檔案參賽（JavaScript 或 Python）
  toHomework: 回到作業
  noGame: 這裡沒有這個遊戲。請再開一次老師給的作業連結。
  otherLang: 你參賽的玩家是用 {lang} 寫的，在上面切換語言就看得到。
