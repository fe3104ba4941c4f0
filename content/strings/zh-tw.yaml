site:
  name: 翻開規則
  tagline: 看遊戲規則怎麼變成程式。
  needsScript: 遊戲需要 JavaScript 才能執行，文字則不受影響。
  updated: 網站有新版本了。
  reload: 載入新版
  notLoaded: 這一頁有一部分載入失敗。請檢查網路，再重新整理。
  tooOld: 這個瀏覽器太舊，遊戲無法執行。請使用 Chrome 110、Safari 16.4、Firefox 115 或更新的版本。
list:
  comma: 、
number: '{value}'
close: 關閉
nav:
  site: 網站
  language: 語言
  learn: 學習
  play: 遊玩
  menu: 選單
  homework: 作業
  teach: 教學
  exercises: 練習
  odds: 機率實驗室
  studio: 工作室
  arcade: 遊戲間
  room: 房間
  make: 創作
  join: 加入
  joinByCode: 輸入代碼加入
  myWork: 作業與存檔
home:
  title: 每條規則都是程式碼，看它怎麼跑。
  lead: 從你熟悉的遊戲學寫程式。輪到你了：按桌上的一個按鈕，看看是哪一行程式碼做了決定。
  start: 開始第一課
  open: 接著玩這一局
  leadOnBoard: 從棋盤和紙牌遊戲學寫程式。輪到你了：翻開任何一顆綠色的棋子，看看剛才跑了哪些程式碼。
  returning: 歡迎回來！接著做：
  project: 我的遊戲
  what: 學生在這裡做什麼
  read: 讀真正遊戲的程式碼
  readAbout: 一堂堂短課帶你一步一步看規則怎麼跑，再到練習裡自己抓錯、自己寫規則。
  make: 做一個自己的遊戲
  makeAbout: 畫出狀態、寫好規則、測試，再教電腦怎麼玩。
  play: 邊玩邊看裡面
  playAbout: 和電腦或朋友對戰，改一條規則，看看會發生什麼事。
  whom: 適合誰
  whomAbout: 學過一學期左右程式設計的中學生，可以用 {languages}。Chromebook 或手機的瀏覽器就能用，不需要帳號。
  time: 要多久
  timeAbout: 一課五到十分鐘。三節課學會主要觀念，再加六週，學生就能做出自己的遊戲。
  teachers: 給老師
  teachersAbout: 教案、參考解答，還有在你的瀏覽器裡自動批改的作業，完全免費。
  teach: 老師從這裡開始
  homework: 我的作業
  homeworkDue: 我的作業（期限：{day}）
missing:
  title: 這個網址沒有頁面
  text: 連結可能不完整，或是頁面已經搬家了。
panel:
  table: 牌桌
  chart: 狀態圖
  transitions: 狀態轉移
  code: 執行路徑
  data: 資料
  timeline: 時間軸
  tabs: 面板
table:
  rules: 目前的規則：
  loading: 正在載入遊戲…
when:
  next: 接下來
  justNow: 剛才
  alone: 單獨看這次呼叫
  source: 原始碼
  notYet: 還沒執行
status:
  legal: 可以：
  blocked: 不行：
  notReached: 輪不到：
  unknown: 還不知道：
transitions:
  waiting: 等人行動
  automatic: 自動往下走
  veiled: 先預測
  earlierWins: 輪不到：會先走上面的箭頭。
  secret: 要看蓋著的牌才知道。
  noMove: 沒有這種走法。
  showCode: 看這個轉移條件的程式碼
  moves: '{count} 種走法'
  more: 還有 {count} 個
  fewer: 收起
timeline:
  back: 上一步
  forward: 下一步
  play: 自動播放
  pause: 暫停
  stepSize: 每一步的大小
  by:
    state: 逐狀態
    move: 逐手
    line: 逐行
  start: 開始
  stepOfMove: 狀態 {step}
  move: 第幾手
  xray: 透視
  xrayHint: 顯示所有蓋著的東西
chart:
  summary: 狀態圖。狀態機目前在「{state}」，箭頭列在「狀態轉移」裡。
  anyState: 任何狀態
  showAll: 顯示全部 {states} 個狀態
  legend: 狀態機在方形的狀態等你出手，在圓角的狀態則直接往下走。數字是最近這一手走過的順序。按一下狀態或箭頭，可以看它的程式碼。
  word: 狀態圖
  now: 現在：{state}
code:
  nothingYet: 還沒有執行任何程式碼。做個動作，或按「下一步」。
  secret: 這段程式碼會讀到蓋著的東西，打開「透視」才看得到。
  ran: 這一行有執行。
  backToJustNow: 回到「剛才」
  pass: 第 {pass} 圈：
  gloss:
    machine: 箭頭依序檢查，走第一個通的。
    guard: 轉移條件：問規則這個箭頭通不通。
    action: 動作：請規則算出新的資料。
    own: 你自己寫的函式。
    entry: 每次進入這個狀態，都會執行 entry 的動作。
    exit: 每次離開這個狀態，都會執行 exit 的動作。
    state: 一個狀態，以及從它出發的箭頭。
  passes: '{passes} 圈中的 {from}–{to}'
  route: 這一手的各個步驟
  open: 展開 {name}
  cutShort: 這次呼叫太長，無法全部顯示，這裡只有開頭的部分。
  returned: 它回傳了
  lang: 程式語言
  noPython: 這一題沒有 Python 版本，所以用 JavaScript。
  goToPass: 跳到第幾圈
  typed: 含型別
data:
  legend: 狀態機記得的所有資料，這一步改到的會標出來。
  changed: 有變動
  new: 新的
  was: 原本是
syntax:
  equal: === 問「兩邊相等嗎？」，就像 Python 或 C++ 的 ==。
  notEqual: '!== 問「兩邊不一樣嗎？」，就像 Python 或 C++ 的 !=。'
  spread: ... 把陣列或物件的內容全部複製到新的裡面。
  arrow: => 寫出一個短函式：左邊是輸入，右邊是結果。
  and: '&& 是「而且」。左邊不成立，右邊就不執行。'
  or: '|| 是「或者」。左邊成立，右邊就不執行。'
  fallback: a ?? b 是 a；沒有 a 的時候才用 b。
  add: a += b 把 b 加到 a 上。
  subtract: a -= b 從 a 扣掉 b。
  increment: ++ 是加一。
  decrement: -- 是減一。
  remainder: a % b 是 a 除以 b 的餘數。
  not: '! 是「不是」：把 true 和 false 對調。'
  const: const 替一個值取名字，之後不會再換。
  let: let 宣告一個可以改變的變數。
  of: for (x of list) 依序取出每一項，就像 Python 的 for x in list。
  while: 只要條件成立，while 就一直重複這一段。
  export: export 讓別的檔案也能用這個函式。
  'null': null 是「什麼都沒有」，就像 Python 的 None。
  always: always 列出不需要事件、狀態機自己會走的箭頭。
  guard: guard 是轉移條件：成立才能走這個箭頭。
  actions: actions 是動作：走這個箭頭時要改哪些資料。
  target: target 是箭頭指向的狀態。
  assign: assign 把規則算出的結果存成新的資料。
  typed: 冒號後面的 number 等字是型別，說明這裡該放哪一種值。加上型別的 JavaScript 叫做 TypeScript。你自己的程式不必寫型別。
refused:
  sentence: 不能「{move}」。{reason}
  noArrow: 「{state}」沒有這個動作的箭頭。
  predictFirst: 請先做預測。
  match: 正式對局結束前，不能透視也不能悔棋。
  computersTurn: 現在輪到電腦。
  full: 這一局已經達到紀錄的長度上限。內容都還在，請開新的一局。
  notOffered: 這張牌桌沒有這個選項。
error:
  tooLong: 這份紀錄有 {bytes} 位元組，上限是 {most}。
  tooManyMoves: 這份紀錄有 {moves} 手，上限是 {most}。
  noEquals: 「{text}」不是「名稱=值」的寫法。請寫成像 game=blackjack 這樣，中間用 & 隔開。
  version: 這個版本讀不懂「v={version}」的格式。可用：1。
  noGame: 紀錄裡少了「game」。請加上 game=，可用：{allowed}。
  unknownKey: 這個遊戲沒有「{key}」這個設定。可用：{allowed}。
  repeatedKey: 「{key}」出現了兩次，第二次是「{value}」。每個設定只能寫一次。
  badValue: '{key} 不能是「{value}」。可用：{allowed}。'
  badNumber: '{key} 不能是「{value}」。請用 {least} 到 {most} 的整數。'
  tooMany: '{key} 列了「{value}」，但最多只能有 {seats} 個。'
  longName: '{key} 裡的「{value}」太長了，名字最多 {most} 個字。'
  unknownMove: 第 {number} 手「{move}」不是這個遊戲的動作。寫法像這樣：{allowed}。
  illegalMove: 第 {number} 手「{move}」不合規則。{reason}那時可以：{allowed}。
  moveAfterEnd: 第 {number} 手「{move}」不合規則。{reason}那時已經沒有別的動作可做。
  otherGame: 這個指令只能用在 game={wanted}，不能用在「{game}」。
  badChanges: 讀不出 changes 裡修改過的規則。連結可能被截斷了，請再要一次完整的連結。
  changed: 這份紀錄用的是修改過的規則（{rules}）。這種程式碼只在瀏覽器裡執行，請在網站上開啟連結。
  cannotBegin: 遊戲無法開始。{reason}
  noSuchRule: 這個遊戲沒有叫做 {name} 的規則。
lesson:
  number: 第 {number} 課
  right: 答對了。
  notQuite: 不太對，狀態機的答案是：{answer}。
  watch: 再看一次
  predictAgain: 把答案藏起來
  task: 你的任務
  resetTask: 重來
  myAnswer: 打開我的答案
  check: 檢查
  done: 已完成
  passed: 成功了，做得好！
  notYet: 還沒達成。
  hint: 給我提示
  anotherHint: 再一個提示
  noMoreHints: 沒有更多提示了
  notStored: 儲存空間已滿或被封鎖，這個瀏覽器存不了你的進度。「作業」頁會告訴你怎麼照樣繳交。
  onward: 其他課程
  prev: ← 上一課
  next: 下一課 →
  trueFigure: 這張圖畫的是原本的規則，不是修改過的。
  changedRules: 這個任務要用原本的規則，但現在桌上的規則被改過了。
  trueRules: 改回原本的規則
  stages: 這一課的各個階段
  back: 上一段
  continue: 繼續
  howClose: 我做到哪裡了？
  backToTask: 回到我的任務
  onTo: 下一課：{title}
  linkHeld: 你的連結裡是另一局遊戲，做完預測就會開啟。
  textHidden: 課文可能透露答案，所以暫時隱藏。
  teachLive: 連線上課
  answer: 狀態機的答案是：{answer}。
  otherAttempt: 打開我的另一次作答 {number}
  toHomework: 回到我的作業
play:
  new: 選遊戲
  rules: 規則
  score: 戰績
  saves: 存檔
  share: 分享
  sound: 音效
  music: 音樂
  fold: 收起面板
  unfold: 展開面板
  match: 正式對局：重新洗牌，結束前不能透視，也不能悔棋
  inMatch: 正式對局
  lockedInMatch: 這是正式對局，結束前不能改規則。想離開的話，請另選一個遊戲。
  paste: 或貼上連結、紀錄
  open: 開啟
  cannotOpen: 這個連結打不開。
  notLoaded: 遊戲載入失敗。請檢查網路，再重新整理。
  salvaged: 以下是這一局還能讀的部分。
  noMovesYet: 修改會立刻生效。
  replays: 每改一項，這一局就會重播。目前 {moves} 手全部合法。
  stopsAt: 這一局現在只能走到第 {kept} 手（共 {moves} 手）。改回來，或之後按瀏覽器的「上一頁」就能恢復。
  seed: 亂數種子
  newSeed: 重新洗牌
  seedAbout: 同樣的種子，永遠洗出同樣的順序。
  honesty: 同一台裝置上的正式對局靠的是誠信：整副牌都在連結裡。
  matchGoesOn: 這場正式對局還沒結束，所以從最新的一手繼續。
  movedElsewhere: 這場正式對局在另一個分頁有了新的進度，這裡是最新的一手。
  clockRuns: 正式對局不會暫停計時：還剩 {time}。
  giveUp: 結束那場對局，開啟我的連結
  paused: 這個視窗開著的時候，計時和電腦都會暫停。
  begunAnew: 已經開始新的一局。按瀏覽器的「上一頁」可以回到原來那一局。
  undoAll: 復原這些修改
  friend: 和朋友玩
saves:
  name: 存檔名稱
  suggested: '{game}，第 {moves} 手'
  save: 儲存這一局
  resume: 繼續
  delete: 刪除
  sure: 確定刪除？
  none: 這個瀏覽器裡還沒有存檔。
  failed: 無法儲存：瀏覽器的儲存空間被封鎖或已滿。「分享」裡的連結含有整局內容。
  damaged: 這個存檔已損毀，無法開啟。
  newer: 這個存檔來自較新的版本，請重新整理頁面再開啟。
score:
  none: 還沒有戰績，繼續玩吧。
  round: 局
  replay: 重播 {number}
  earlier: 顯示更早的
  finished: 下完的對局：按日期可以重播
plot:
  summary: 「{y}」隨「{x}」變化的圖，數字列在下方表格。
share:
  link: 這一步的連結
  way:
    step: 這一步
    room: 全班同一局
    embed: 嵌入
    lesson: 做成一課
    charts: 圖表
  present: 投影模式
  fullScreen: 全螢幕
  leave: 離開
  openFull: 在新分頁開啟
  qr: 連結的 QR 碼
  tooLongForQr: 連結太長，做不成 QR 碼。請直接傳連結。
  sameDeal: 打開這個連結的人，都會拿到同樣的牌局
  fromStart: 從頭開始，不含我走過的步驟
  snippet: 貼到學校平台的 HTML
  embedLink: 平台只要網址的話，用這個
copy:
  button: 複製
  done: 已複製。
  byHand: 已選取，請按 Ctrl+C 或長按複製。
map:
  lead: 一頁一條規則，順便學一個程式觀念。時間不多的話，先上標了 ★ 的課。
  continue: 前往我的下一課
  progress: 已完成的課
  done: ✓ 已完成
  begun: 進行中
  core: 核心課程
  more: 延伸
  add-a-game: 把學到的全部用上，就在工作室裡
  typescript: 給學過 Python 或 C++ 的人
  glossary: 每個名詞一句話
  odds: 算出任何二十一點玩法的精確機率
glossary:
  title: 名詞解釋
search:
  label: 搜尋課程
  none: 找不到，換個詞試試。
  unavailable: 搜尋功能載入失敗，建置好的網站才能使用。
sheet:
  all: 可列印的規則單
  print: 列印
make:
  lead: 到 GitHub 上你的那份專案，按 Add file → Create new file，建立下面兩個檔案。第二個檔案請改成你自己的文字。
  title: 標題
  folder: 資料夾名稱（英文字母）
  list: 最後，把這一行加進 content/site.yaml 的 lessons
  untitled: 我的一課
  rule: 用一句話寫出規則。
  more: 想加上預測或任務，請看 docs/lessons.md。
  changed: 課程用的是原本的規則，請先還原修改過的規則。
edit:
  button: 編輯
  changed: 已修改
  reset: 還原
  dropped: '{why} 牌桌已改回原本的規則。'
  machineLoops: 規則改了之後，狀態機一直繞圈，停不下來。
  machineBreaks: 改過的規則產生了遊戲其他部分用不了的資料。
  loading: 正在載入修改過的規則…
  notRun: 修改過的規則沒有生效。{why}
  stalled: 程式碼一直沒有回應，已被中止，所以沒有判定對錯。它是不是在建立或搜尋非常大的陣列或字串？
  undrawn: 修改過的規則產生的東西，牌桌畫不出來。請退一步，或還原規則。
  tooMuch: 修改過的規則在桌上放了太多東西，顯示不下。
  notLoaded: 執行程式碼的工具載入失敗。請檢查網路再重新整理，內容都會保留。
  pythonNotFetched: 無法下載 Python。請檢查網路後再試一次，你輸入的內容都還在。
  noPython: 這台裝置無法執行 Python。你仍然可以閱讀和逐步查看所有內容，輸入的內容也會保留。
say:
  midway: 這一步還沒走完：有些動作執行過了，有些還沒。
changed:
  title: '{game}（規則已修改）'
  rules: 這不是原本的遊戲，這些規則的程式碼被改過：{changed!}。實際執行的規則請看執行路徑。
  gives: '{rule!} 回傳 {result!}。'
  givesSince: '{rule!} 回傳 {result!}，因為 {test!} 是 {verdict!}。'
stage:
  predict: 預測
  read: 閱讀
  see: 觀察
  change: 改改看
  task: 任務
offline:
  ready: ✓ 沒有網路也能用了
  otherLanguage: 這台裝置還沒存下那個語言，請在有網路時開一次。
  python: 正在下載 Python（只需一次）
  pythonReady: 這台裝置已經可以執行 Python。
owner:
  nobody: 尚未填姓名
  saving: 進度會存給：
  changed: 另一個分頁已經換人了。這一頁的進度仍然會存給：
  follow: 改用目前的身分開啟
  mine: 我的作業
flow:
  title: 流程圖
  start: 開始
  end: 結束
  wait: 等玩家走一步
  yes: 是
  no: 否
  stuck: 沒有箭頭可走
figure:
  of: 圖：{caption}
  save: '{caption}：下載 {kind}'
friend:
  title: 和朋友玩
  open: 開一個房間
  live: 開新的一局，每個人用自己的裝置即時對戰。
  noRooms: 這個網站沒有中繼站，所以不能開房間。
  getRooms: 老師可以怎麼設定
  byLink: 用連結輪流玩
  send: 傳送連結
  paste: 在這裡貼上朋友傳回的連結
  change:
    computer: 電腦的座位會改由朋友來坐。
    seats: 會幫朋友加一個座位。
    newGame: 會開始新的一局，你們一人一個座位。按瀏覽器的「上一頁」可以回到原來那一局。
  noSeats: 這個遊戲不分座位，所以每走一手就換人。
  yourTurn: 你走完後，把連結傳給朋友，或讓朋友掃描
  honesty: 用連結玩時，每輪走完都會出現連結和 QR 碼讓你傳出去。這要靠誠實：連結裡有整副牌。
