teach:
  set: 勾選課程，取得連結
  mark: 放入作業檔，算出成績
  classes: 每班一本成績冊，還能備份
set:
  title: 出作業
  core: 勾選核心課程
  none: 全部取消
  due: 繳交期限（可不填）
  why: 一題「為什麼？」（可不填）
  whyExample: 為什麼判斷的順序很重要？
  tick: 至少勾選一項，連結就會出現在這裡。
  link: 給學生的連結（{count} 項）
  mark: 批改這份作業
  keep: 請把批改頁加入書籤：作業內容只存在連結裡。
  tooLong: 這個連結有 {length} 個字元，Google Classroom 只收 {most} 個。請縮短文字，或把連結貼在貼文的內文裡。
  lang: 程式語言
  anyLang: 由學生自己選
  onlyLang: 只採計用 {lang} 寫的答案
  preview: 在新分頁開啟「{title}」
student:
  who: 是誰在做作業？
  class: 班級
  seat: 座號
  name: 姓名
  begin: 就是我
  switch: 換人使用
  correct: 修改我的資料
  known: 用過這個瀏覽器的人：
  claim: 這裡還沒署名的進度是我做的
  blank: 請填寫班級和姓名。
  badSeat: 座號請填數字，例如 7。
  taken: 這個瀏覽器裡已經有這位同學的進度，所以沒有做任何修改。如果那就是你，請按「取消」，再按「換人使用」。
  cancel: 取消
  nameless: 這裡有還沒署名的進度。
  claimNow: 那是我做的
  doubt: 這裡的進度屬於 {old}。{given} 是同一個人嗎？
  sameOne: 是，把進度搬過去
  anotherOne: 不是，換人開始
  removeSome: 移除不再使用的人
  removeAbout: 這會把他的姓名、進度和作品從這個瀏覽器永久刪除。他的檔案裡有全部內容，日後需要時可以再載入。
  theirFile: 下載他的檔案
  reallyRemove: 真的要刪除他所有的進度？
homework:
  none: 目前沒有作業。請打開老師給的連結。
  left: 還剩 {count} 項
  allDone: 都做完了，記得繳交。
  due: 期限：{time}
  toDo: 待完成
  gone: 連結裡有 {count} 項不在這個網站上，不列入計分。如果是剛出的作業，請重新整理。
  handIn: 繳交
  how: 把檔案或代碼交給老師。在聊天軟體裡下載不了檔案，請用代碼。代碼只包含這份作業；檔案還包含你其他的進度和沒寫完的程式。
  file: 下載我的檔案
  code: 顯示我的代碼
  codeLabel: 從 FACEUP 到 END，整段貼上
  nameFirst: 請先在上面填寫你是誰。
  load: 帶入其他裝置上的進度
  loadHow: 載入你自己的檔案或代碼。在那邊接著做的進度，會取代這裡較舊的那一份；兩邊都改過的地方，兩份修改都會保留。
  merged: 已把 {who} 的進度併入這個瀏覽器。
  privacy: 你的姓名和進度只存在這個瀏覽器裡，共用的人也看得到。網站不會傳送任何資料。檔案和代碼裡有你的姓名和答案。
  full: 這個瀏覽器的儲存空間滿了，新的進度只會留在這個分頁。請在這個分頁做完，繳交後再關掉。
  blocked: 這個瀏覽器無法儲存資料，進度會暫存在這一頁。請不要關掉，從下面的清單打開每一項，繳交後再離開。
  damaged: 這個連結有一部分讀不出來，項目、期限或問題可能有缺漏。請重新取得完整的連結。
  empty: 這個瀏覽器裡還沒有你的進度，現在繳交會是空白的。
  unfinished: 還有 {count} 項沒做完。可以先交，之後再交一次。
  lasting: 瀏覽器可能會清掉你的進度：Safari 大約一週沒來就會清除，無痕視窗則是關掉就消失。請下載你的檔案留一份備份。
  twoAnswers: 你對問題的回答有不同版本，兩份都保留了。請到上面確認框裡是你要的那一份。
  project: 你的專題：{title}
  twoCopies: 「{name}」有兩份不同的副本，要留哪些得由你決定。
  chooseNow: 並排比較
  isGame: '{name} 是一個遊戲。'
  openInStudio: 在工作室開啟
  whoseFile: 這是 {who} 的進度，而現在使用的人是 {you}，所以還沒有載入。
  fileIsMine: 那就是我，併入我的進度
  switchTo: 換成 {who}
  onlyGames: 只在工作室開啟裡面的遊戲
  onlyLang: 請用 {lang} 寫程式，其他語言的答案不計分。
  saved: 我的存檔
  myLessons: 課程和練習
  myProjects: 我做的遊戲
  myGames: 存起來的對局
intake:
  files: 把檔案拖到這裡，或按此選取
  codes: 或貼上代碼
  read: 讀取代碼
  pasted: 貼上的代碼
handIn:
  cutShort: 內容不完整，請重新取得完整的一份。
  otherKind: 這不是「翻開規則」的作業。
  newer: 它來自較新的版本。請重新整理，或更新網站。
  tooBig: 它比任何作業都大得多，所以沒有讀取。
  damaged: 內容損毀，有缺漏或被改過。請重新取得。
  unreadable: 無法開啟。如果是資料夾或損毀的壓縮檔，請改放裡面的檔案。
  noCode: 這一列沒有讀得出來的代碼，請重新取得。
  noCodes: 裡面沒有作業。如果這是名單，請在「名單」那一欄開啟。
  repeats: 它的代碼和「{other}」完全相同，只算一次。
  isProject: 這是小組的專題檔案。老師請到「教師專區」的「批改專題」開啟。
  isBackup: 這是老師的備份檔，請到「教師專區」的「我的班級」開啟。
roster:
  title: 名單（可不填）
  paste: 從試算表貼上班級、座號、姓名
  example: 301, 1, 姓名
  file: 或開啟 Excel、CSV 檔
  count: 名單上有 {count} 人
  skipped: 這幾列缺少座號或姓名，或是重複，已略過：{rows}
  empty: 找不到學生。請在下面指定哪一欄是姓名。
  reading: 名單的 {count} 欄是這樣讀的，哪一欄不對就直接改。
  column: 第 {number} 欄的內容
mark:
  title: 批改作業
  marking: 批改範圍：
  noLink: 你不是從作業的連結進來的，所以會以多數學生繳交的那份作業為準。
  handIns: 學生的作業
  working: 批改中
  failed: 無法批改。請重新整理，再放一次。
  scores: 成績
  count: 已交 {count} 人。
  export: 匯出 CSV
  score: 得分
  outOf: 滿分
  notes: 備註
  notDone: ✗ 未完成
  predictedRight: 第一次預測：{choice}（對）。
  predictedWrong: 第一次預測：{choice}（錯）。
  replay: 重播作答
  predictions: 第一次預測（錯最多的在前）
  wrong: '{count} 人中有 {wrong} 人答錯'
  right: ✓ 正解
  honest: 每完成一項得一分，預測錯不扣分。每個答案都會在這裡重跑一次，竄改檔案裡的成績沒有用。但這防不了抄襲：學生可以交出同學的答案，時間也以學生的裝置為準。
  notJudged: ？未判定
  codeFailed: 無法執行學生的程式。請重新整理，作業不會不見。
  notKept: 這個分頁存不下全部內容，重新整理或切換語言會遺失一部分。離開前請先匯出。
  exportXlsx: 匯出 Excel
  unlisted: 有 {count} 份要請你指定或移除。
  giveTo: 算給 {who}
  whose: 署名 {who} 的作業是誰的？
  assign: 指定給…
  give: 指定
  remove: 移除
  dismiss: 知道了
  clear: 清空所有作業
  reallyClear: 確定要清空？
  read: 已讀取 {count} 份作業，成績在下面。
  inTab: 作業和名單不會離開這個分頁，關掉就消失。
  keptHere: 作業、成績和班級都留在這個瀏覽器裡，不會傳送到任何地方。
  missingCount: 未交 {count} 人。
note:
  missing: 未交。
  late: 遲交。
  notListed: 不在名單上。
  signedAs: 署名是 {who}。
  otherHomework: 是從別份作業的連結繳交的。
  notJudged: 程式碼沒有回應，未判定：{items}。
  several: 交了 {count} 次，每一項取最好的。
  reworded: 回答的題目是「{asked}」。
  otherLang: 用其他語言答對，因此不計分：{items}
why:
  other: 你的另一個版本：
  earlier: 你先前對「{asked}」的回答：
  use: 用這個回答
sheet:
  unreadable: 無法當成試算表讀取。請另存成 .xlsx 或 CSV，或複製儲存格再貼上。
  notLoaded: 處理試算表的元件載入失敗。請檢查網路，再重新整理。
role:
  class: 班級
  seat: 座號
  name: 姓名
  other: 不使用
aside:
  title: 暫不計分的作業：{count} 份
  removed: 你移除的。
  otherHomework: 這是另一份作業。
  putBack: 放回去
  count: 仍要計分
  countAll: 這 {count} 份都要計分
classes:
  title: 我的班級
  lead: 每個班級在這裡有一本成績冊，收錄你批改過的每份作業和專題。
  ownComputer: 這是你自己的電腦嗎？
  keepAbout: 是的話，名單和作業成績可以整學期都留在這裡。用這個瀏覽器的人都看得到，所以請不要留在公用電腦上。
  keepHere: 是，把我的班級留在這裡
  toGradebooks: 成績冊與備份
  add: 新增班級或學生
  name: 這個班的名稱
  keepRoster: 留下這份名單
  notKept: 這個瀏覽器的儲存空間已滿或被封鎖，有些內容只留在這個分頁。關閉前，請在這個分頁到「我的班級」儲存備份。
  gradebook: 成績冊
  homework: 作業 {number}
  total: 總分
  missing: 未交
  late: 遲交
  unmarked: 尚未評完
  nothingMarked: 這個班還沒有批改過的作業。在這個瀏覽器批改的每份作業或專題，都會成為這裡的一欄。
  edit: 從 {name} 移除學生，或移除整班
  removeAbout: 他們繳交的檔案會留到你在下面刪除該份作業或專題為止，所以再加回名單，成績就會回來。
  reallyRemove: 確定要移除？
  removeClass: 移除整班
  kept: 留在這裡的作業和專題
  handedIn: '{count} 人繳交'
  backup: 備份
  backupAbout: 一個檔案就包含所有班級、作業和成績。瀏覽器可能會清掉儲存的資料，所以批改完請存一份。還原會把檔案併入這裡現有的內容，並留在這個瀏覽器裡。
  saveBackup: 儲存備份
  restore: 還原備份
  restored: 備份已還原。
  partlyRestored: 備份已還原，但其中有 {count} 筆資料損毀，無法讀取。
  notABackup: 這不是備份檔。請選「儲存備份」產生的檔案。
  backupCutShort: 這個備份檔不完整或已損毀，所以沒有做任何修改。請重新複製一份。
  forget: 從這個瀏覽器刪除所有班級和成績
  reallyForget: 真的要全部刪除？
  otherLink: 這些項目你也用另一個連結批改過：
  noDueDate: 沒有期限的那一份
  takeOver: 是同一份作業，移到這裡
  check: 有些分數需要你再看一下：
entry:
  title: 為「{game}」寫一個玩家
  group: 班級錦標賽
tournament:
  about: 錦標賽的作業是每個學生為那個遊戲寫一個電腦玩家。批改時，每個玩家都會在你的瀏覽器裡和其他玩家一一對戰。
  ownGame: 或用遊戲檔案舉辦（檔案裡要有 turn 和 winner）
  oneSeat: 這個遊戲只有一個座位，玩家無法對戰。
  title: 錦標賽：{game}
  entries: 有 {count} 個玩家參賽。
  gamesAPair: 每一對的局數
  start: 開始比賽
  stop: 停止
  progress: '{done}／{total} 對'
  outdated: 參賽玩家或局數變了，請重新比賽。
  crash: 有些局因為遊戲本身的程式出錯，算作和局。
  legend: 贏一局得一分，和局平分。橫條是誤差範圍：兩條重疊很多時，名次先後可能只是運氣。上方的匯出檔現在會有每個學生的得分和名次。
  standings: 排名
  place: 名次
  points: 得分率
  record: 勝–和–敗
  faults: 因為出錯輸了 {count} 局。
  grid: 誰贏了誰
  gridLegend: 每一格是左邊的玩家贏了上方玩家幾局，贏得比較多就是粗體。按一格可以看那幾局。
  cell: '{one} 對 {other}：{wins} 勝 {draws} 和 {losses} 敗'
  pair: '{one} 對 {other}'
  won: '{names} 獲勝。'
  drawn: 和局。
  byFault: '{names} 出錯。'
  seats: 出手順序：{names}。
  random: 亂走的玩家
  replay: 重播這 {moves} 步
  pointsColumn: '{game}：錦標賽得分率（%）'
  placeColumn: '{game}：名次'
  faultyEntries: 其中 {count} 個在試玩時出錯。它們照樣參賽，出錯的那幾局算輸。
answers:
  title: 參考解答
  lead: 給老師參考。每題只列出一種答案，其他行得通的答案，網站也都會算對。
  prediction: 答案：
  solution: 投影一局能完成任務的遊戲
  withheld: 這個瀏覽器目前由學生使用，所以只顯示他已完成項目的解答。
  mistake: 錯在這裡：
