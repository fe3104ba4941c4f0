panel:
  file: 檔案
  play: 遊戲
  draw: 編輯狀態圖
  tests: 測試
  playtest: 隨機對局
  help: 說明
  report: 報告
  pictures: 圖片
  computer: 電腦
studio:
  title: 做一個遊戲
  lead: 一個遊戲就是一個短短的檔案。畫出狀態、寫下規則，再把連結傳給朋友。
  projects: 我的作品
  startFrom: 從一個能玩的遊戲開始
  published: 改編本站的遊戲
  blank: 空白遊戲
  blankAbout: 兩個狀態、一個按鈕，其餘由你決定。
  openFile: 開啟檔案
  kept: 作品會隨打隨存，存在這個瀏覽器裡、頁面上方那個名字底下。要帶走請下載。
  notOpened: 無法開啟 {name}。{why}
  noProject: 這個瀏覽器裡，你的名字底下沒有這個作品。這個網址只能開啟你自己的那一份；要把遊戲傳給別人，請按「分享」。
  cutShort: 讀不出這個連結裡的遊戲。連結可能被截斷了：請對方重傳完整的連結，或改傳遊戲檔案。
  linkTooLarge: 這個連結裡的遊戲超過 {most} kB 的上限。
  untitled: 未命名的遊戲
  editor: 遊戲的程式碼
  views: 工作室分頁
  undo: 復原
  redo: 重做
  download: 下載
  notStored: 這個瀏覽器的儲存空間已滿或被封鎖，存不了你的作品。關閉分頁前請先下載。
  loading: 正在啟動遊戲…
  newGame: 新的一局
  againstComputer: 和電腦對戰
  lastGood: 最後能執行的版本
  stopsAt: 從第 {number} 手「{move}」起不再合法。{reason}等它再度合法，後面的步就會回來。
  crashesAt: 第 {number} 手「{move}」會讓遊戲當掉。這是走那一步之前的桌面。
  noSuchEvent: 沒有箭頭在等這個事件。
  problems: 檔案裡的問題
  warning: 提醒：
  goToLine: 跳到第 {line} 行
  console: console.log 印出的內容
  printedAt: 第 {move} 手，第 {line} 行
  printedFirst: 開局，第 {line} 行
  rules: 規則
  seeInside: 看看裡面
  justPlay: 只要玩
  wholeFile: 完整檔案
  remix: 改編
  playAgain: 再玩一局
  keys: Tab 可補完與縮排；先按 Esc 再按 Tab 可離開。
  deleted: 這個作品已在另一個分頁被刪除。如果還想留著，在這裡改一下內容就會存回去。
  fixIt: 幫我改
  lines: '{count} 行'
  more: 版本、合併和下載
  nothingLit: 檔案能執行之後，跑過的程式碼就會再亮起來。
  toLessons: 先學怎麼做
  toArcade: 看全班的作品
versions:
  title: 版本
  about: 工作時每隔幾分鐘、以及每次大量刪除之前，都會留下一個版本。回到舊版時，現在的內容也會留成一個版本。
  keep: 立刻留下這個版本
  restore: 回到這一版
  same: 和現在一樣
  differs: 行數：+{more} −{fewer}
  otherDevice: 來自另一台裝置
  lastRan: 最後一個能執行的版本
  broken: 無法執行
  notKept: 這個瀏覽器的儲存空間已滿或被封鎖，這個版本沒有留下來。要保留請下載遊戲。
sharing:
  link: 裝著整個遊戲的連結
  withMoves: 打開時是桌上這一局，而不是新的一局
  tooLong: 這個連結有 {letters} 個字元，而 QR 碼和某些聊天軟體只容得下 {most} 個。可以貼在電子郵件或文件裡；或是改傳檔案，對方在工作室按「開啟檔案」就能打開。
  download: 下載檔案
  copy: 打開的人會得到遊戲目前的一份副本，可以看裡面、也可以改編，但改不到你的作品。
  lastGood: 檔案有錯，所以分享的是最後一個能執行的版本。
  crashes: 隨機對局時這個遊戲出錯了，朋友玩的時候也可能遇到。{crash}
draw:
  chart: 狀態機的狀態與箭頭
  addState: 新增狀態
  first: 起點
  last: 終點
  leads: 從 {from} 到 {to}
  joinFrom: 從 {state} 拉出新箭頭
  joinTo: 現在按一下它要通往的狀態。
  broken: 讀不懂這台狀態機。修好檔案或按復原，才能繼續畫。
  tooLarge: 這台狀態機的狀態和箭頭超過 {most} 個，多到沒辦法在圖上編輯。請直接改檔案。
  howTitle: 編輯狀態圖就是在寫程式
  howJoin: 要加箭頭，就把狀態旁的 ⊕ 拖到另一個狀態，或先按 ⊕ 再按那個狀態。在空白處放開，會順便新增一個狀態。
  howChange: 按一下狀態或箭頭上的文字，就能改名、修改或刪除。
  legend: 箭頭上寫的是：事件 [轉移條件] / 動作。有編號的箭頭會依序嘗試。圓角的狀態有自動箭頭。虛線是還沒有測試走過的箭頭。
  state: 狀態
  name: 名稱
  description: 給人看的說明（顯示在狀態圖上）
  startsHere: 遊戲從這裡開始
  endsHere: 遊戲在這裡結束
  entry: 進入時的動作
  exit: 離開時的動作
  deleteState: 刪除這個狀態
  arrow: 箭頭
  from: 從
  to: 到
  stays: （留在原地）
  event: 事件（留空就是自動）
  automatic: 自動
  needsButton: 要讓玩家送出它，請在 show 裡加上：
  guard: 轉移條件：只有在……
  actions: 動作：改變什麼
  writeIt: 去寫 {name}
  turn: '{rivals} 個中第 {turn} 個嘗試'
  earlier: 往前
  later: 往後
  deleteArrow: 刪除這個箭頭
  oneGuard: 一個箭頭只能有一個轉移條件，名稱裡不能有空格。要問兩件事，請在轉移條件裡用 && 連起來。
  stateTaken: 已經有一個叫 {name} 的狀態了，請換個名稱。
  lastState: 狀態機至少要有一個狀態。
  needsEvent: 從任何狀態出發的箭頭必須有事件。
  badFunction: 「{name}」不能當函式名稱。請用字母和數字、以字母開頭，並避開 if、new 這類保留字。
  nameTaken: '{name} 在遊戲檔案裡已經有別的意思了，請換個名稱。'
tests:
  keep: 存成測試
  name: 測試的名稱
  usualName: 第 {moves} 手之後停在 {state}
  refusedName: 「{move}」會被拒絕
  mustHold: 走完第 {moves} 手，哪些事應該永遠成立？
  mustRefuse: 只要第 {moves} 手之後的「{move}」會被拒絕，這個測試就通過。
  phase: 狀態
  legal: 合法的走法
  write: 寫進檔案
  notAList: 要加入測試，tests 必須直接寫在 [ 和 ] 之間。
  passing: 通過的測試：{passed}／{all}
  passed: 通過：
  failed: 失敗：
  open: 一步步查看這個測試的那一局
  how: 要新增測試，先玩到關鍵的時刻，再按「存成測試」。每次修改，測試都會重跑。
  taken: 測到的箭頭：{taken}／{arrows}
  someUntested: 虛線的箭頭還沒有測試走過。
  allTested: 每個箭頭都有測試走過。
  untested: 還沒有測試走過。
  broken: 修好檔案裡的錯誤，測試就會再跑。
  idle: 它沒有寫預期結果，只檢查了這些走法合法。
playtest:
  start: 開始隨機對局
  stop: 停止
  about: 電腦會隨機挑合法的走法，最多玩 2,000 局，找出會當掉、走進死路或永遠玩不完的情況，並量一量遊戲有多長、多公平。隨機對局時你可以繼續做別的事。
  broken: 請先修好檔案裡的錯誤。
  old: 這次隨機對局之後檔案改過了，請再跑一次。
  open: 一步步查看
  lengths: 一局有幾手
  wins: 誰贏
  noWinner: 想知道每個座位多常獲勝，請加上 winner(game) 函式。
  random: 這些局都是隨機玩的；認真想贏的人會玩得不一樣。
help:
  own: 你的檔案要宣告的東西
  word: 狀態機裡的關鍵字
  kit: 可以直接呼叫的函式
  try: 試試看
  tryPart: 試試看：{name}
  example: 可以修改的例子
word:
  initial: 遊戲開始時所在的狀態。
  states: 所有的狀態，各自寫在自己的名稱底下。
  on: 等玩家走一步的箭頭，各自寫在事件名稱底下。寫在狀態機最外層時，它們從每個狀態出發，而 target 要加一個點：'.lost'。
  always: 不必等玩家就會走的箭頭。由上往下試，走第一個轉移條件說「可以」的。
  entry: 每次進入這個狀態時執行的動作。
  exit: 每次離開這個狀態時執行的動作。
  tags: "tags: 'over' 表示遊戲在這個狀態結束。"
  description: 狀態圖上為這個狀態顯示的幾個字。
  type: "type: 'final' 也會結束遊戲，而且之後不能再走任何一步。"
  guard: 一個函式 (game, value) 的名稱；可以走這個箭頭時，它回傳 true。它上方的註解就是玩家看到的理由。
  actions: 一個會改變 game 的函式 (game, value) 的名稱，或好幾個名稱組成的清單。
  target: 這個箭頭通往的狀態。不寫的話，狀態機就留在原地。
  log: console.log(game) 會印在編輯器下方，並註明是第幾步、第幾行。
  reenter: "寫了 reenter: true，回到原狀態的箭頭就會再執行一次該狀態的 exit 和 entry。"
  after: "after: { 800: 'next' } 會在進入這個狀態 800 毫秒之後，自己走這個箭頭。"
section:
  motive: 製作動機
  rules: 遊戲規則
  chart: 狀態圖
  flowchart: 流程圖
  tables: 狀態與箭頭一覽
  code: 程式碼
  tests: 測試
  playtest: 隨機對局結果
  pictures: 遊戲畫面
  difficulties: 遇到的困難
  learned: 心得
  purpose: 製作目的
  division: 工作分配
  schedule: 進度表
  references: 參考資料
report:
  word: 下載 Word 檔
  enough: 隨機對局到這裡就好
  team: 組員姓名
  by: 組員：{team}
  how: 在下面的框裡寫你們自己的部分。這些文字會跟著專題儲存，也會放進小組的檔案。其餘部分每次都依照遊戲重新產生。
  keep: 拍照
  kept: ✓ 已拍
  keepAbout: 把這一刻的畫面留給報告
  afterMove: 第 {move} 手之後
  atStart: 開局
  picture: 第 {number} 張圖的說明
  noPictures: 還沒有留下畫面。玩到值得展示的時刻，再按「拍照」。
  pictureGone: 照現在的規則已經玩不到「{caption}」。請刪掉它，再拍一次。
  motiveQuestion: 你們最早是在哪裡接觸到這個遊戲或點子的？你們希望自己的版本有什麼不同？
  rulesQuestion: 朋友開始玩之前，還需要知道什麼？一回合怎麼進行？怎樣算贏？
  difficultiesQuestion: 哪個錯誤花了你們最多時間？是怎麼發現的？最後的原因是什麼？
  learnedQuestion: 如果明天從頭再做一次，你們會有什麼不同的做法？為什麼？
  chartLegend: 黑點是起點，雙框是終點。遊戲會在方角的狀態等玩家；圓角的狀態有會自動走的箭頭。
  flowLegend: 同一台狀態機，一步一步來看。菱形是轉移條件，長方形是動作，平行四邊形是等玩家走一步。
  tooLarge: 狀態機太大，畫不出來。
  state: 狀態
  meaning: 意思
  role: 起點或終點
  entry: 進入時
  exit: 離開時
  from: 從
  event: 事件
  guard: 轉移條件
  actions: 動作
  to: 到
  tested: 已測試
  test: 測試
  moves: 走法
  result: 結果
  passes: 通過
  noTests: 檔案裡還沒有測試。
  noPlaytest: 還沒有跑過隨機對局。
  purposeQuestion: 你們想做出什麼、弄清楚什麼？做到什麼程度才算完成？
  divisionQuestion: 誰負責什麼？每個人寫一行。
  scheduleQuestion: 每一週預定做什麼，實際完成了什麼？每一週寫一行。
  referencesQuestion: 規則、圖片或點子是從哪裡來的？每個來源寫一行：作者、年份、標題，以及出版者或網址。
  waiting: 報告用的隨機對局還在跑，你可以先寫。想現在下載就先停止，報告會用到目前為止的結果。
opening:
  cutShort: 內容不完整，請重新取得完整的一份。
  newer: 它來自較新版本的網站，請重新整理。
  isBackup: 這是老師的備份檔，請到「教師專區」的「我的班級」開啟。
  noProjects: 這份作業檔裡沒有工作室的作品。其他進度請到「作業」頁載入。
  related: 這和你的某個作品很像。如果是同一個遊戲，請合併：它的修改會帶進來，你的也會保留。
  mergeInto: 合併到「{name}」
  separately: 開成另一個作品
merging:
  button: 合併
  title: 合併另一份副本
  about: 把組員的修改，或你在另一台電腦做的修改帶進來。請選那邊「下載」存的檔案、小組的檔案或作業檔。你現在的內容會留在「版本」裡。
  chooseFile: 選擇檔案
  another: 再合併一個檔案
  mergeThis: 合併「{name}」
  done: 完成
  nothingNew: 那個檔案沒有新的內容：它的修改比你的早，或是先前已經合併過了。
  replaced: 那個檔案是從你的程式接著改出來的，所以已經換成它的內容。
  merged: 你的修改和檔案裡的修改已經合在一起。請玩一局，確認它們搭得起來。
  resolved: 兩份副本已經合成一份。請玩一局確認。
  waiting: 尚未合併完
  notYet: 這個遊戲的另一份副本有些修改，還沒併進你的程式。
  choose: 選擇要留哪些
  conflicts: 有 {count} 個地方，兩份副本改到了同樣幾行。請選擇要留哪一邊，其他修改會自動合併。
  unknown: 看不出這兩份副本哪一份比較新。它們有 {count} 個地方不同，請選擇要留哪一邊。
  place: 第 {number} 處
  noLines: （這裡沒有內容）
  finish: 完成合併
  remaining: 還有 {count} 處要選
  bothKept: 兩份副本都會留在「版本」裡。
  compare: 還是並排比較
  differences: 兩份副本有 {count} 個地方不同，請選擇要留哪一邊。
  linesGone: 你原本的程式有 {count} 行因此被改掉或刪掉。合併前的內容留在「版本」裡。
  otherLang: 那個遊戲是用 {lang} 寫的，這個不是，所以無法合併。請改從專案清單開啟它。
side:
  mine: 這個作品的
  theirs: 另一份副本的
  both: 兩邊都留，一前一後
allOf:
  mine: 全部用這個作品的
  theirs: 全部用另一份副本的
essay:
  choose: 排成小論文的格式：前言、正文、結論、引註資料
  introduction: 壹、前言
  body: 貳、正文
  conclusion: 參、結論
  references: 肆、引註資料
  numbers: 一 二 三 四 五 六 七 八
  section: '{number}、{name}'
seating:
  title: 座位
  person: 真人
  computer: 電腦
  about: 真人輪流使用這台裝置。遊戲如果有祕密，換人的時候桌面會先蓋起來。
  needsPerson: 至少要有一個座位是真人。
  begin: 開始新的一局
pictures:
  about: 替棋子和格子畫小圖。每張圖都以一列列的字母存在你的檔案裡，所以遊戲仍然只有一個檔案。
  name: 名字，例如 cat
  size: 大小（點數）
  add: 新增圖片
  taken: 已經有叫 {name} 的東西了，請換個名字。
  pixels: 畫布。用方向鍵移動，按 Enter 上色。
  colours: 顏色
  clear: 透明
  use: 在 show 裡這樣寫：
  delete: 刪除這張圖片
sample:
  team: 範例小組（這份報告由模型撰寫）
  caption: 兩張牌翻開了，狀態機停在 looking
  motive: 記憶翻牌一分鐘就能講完規則，來參觀的人不用教也會玩。它還有拿火柴沒有的東西：一段誰都不能動、大家只能看的時間。
  purpose: 我們想做一個陌生人不靠我們也能玩完的雙人遊戲。只要隨機對局找不到問題，而且翻開的牌不能再翻，就算完成。
  division: 第一位組員：狀態圖和轉移條件。 / 第二位組員：動作和測試。 / 第三位組員：桌面、圖片和這份報告。
  schedule: 第 1、2 週：上課。 / 第 3 週：設計單和狀態圖。 / 第 4 週：翻牌和配對。暫停比預定的花時間。 / 第 5 週：結束、測試和配色。 / 第 6 週：報告。
  rules: 十六張牌蓋在桌上，一共八對。輪到你就翻兩張：一樣就歸你，還可以再翻一次；不一樣就蓋回去，換對方。最後對數多的人贏。
  difficulties: 一開始第二張牌根本看不到。一步一步看那一手才發現：狀態機直接走到 comparing，在同一手就把兩張牌蓋回去了。我們加了 looking 這個狀態，讓它等 900 毫秒。
  learned: 等待也是一種狀態。下次我們會先拿真的牌演一遍，把每個「能做的事不一樣」的時刻都記下來。
  references: 記憶翻牌是傳統紙牌遊戲，又叫「神經衰弱」。 / 翻開規則，工作室的說明：〈暫停〉、〈自己的外觀〉。
computer:
  level: 電腦的棋力
  about: 這個遊戲用的是內建的電腦玩家。你可以自己寫一個，在這裡看它有多強。
  add: 加入策略
  stubComment: 你的電腦玩家。每一步都有 event 和 value，目前它只會隨機挑一步。
  against: 對手
  games: 局數
  play: 開始對戰
  progress: '{done}／{games} 局'
  done: 你的策略在 {games} 局裡贏了 {wins} 局。
  how: 你的策略會和你選的對手對戰，輪流先手。每次對戰都用新的亂數種子。
  legend: 圓點是勝率，橫條是誤差範圍：20 次裡有 19 次，真正的勝率會落在橫條上。直線是雙方一樣強時的位置。
  results: 策略的對戰結果
  tally: '{wins} 勝 {draws} 和 {losses} 敗'
  row: '{opponent}，{games} 局'
  old: （較早的程式）
  lostGames: 看看它輸掉的局：
  lostGame: '{moves} 步'
  faults: 它因為出錯而輸了 {count} 局。
  gameCrashed: 遊戲本身出錯了，那一局算和局。
  why: 為什麼這樣走？
opponent:
  random: 亂走的對手
  computer: 內建玩家：{level}
  lesson: 這一課的對手
  version: 第 {number} 版（{time}）
comparison:
  better: 比較強
  worse: 比較弱
  unsure: 還分不出高下
