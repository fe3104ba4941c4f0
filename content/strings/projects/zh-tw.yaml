teach:
  setProject: 題目和評分規準，一個連結就好
  markProject: 試玩各組的遊戲、評分，再放進遊戲間
panel:
  charts: 圖表
  changes: 改了什麼
rubric:
  plays: 能照自己寫的規則玩到結束
  machine: 狀態和箭頭切合遊戲
  code: 程式碼清楚：命名恰當、函式簡短
  tests: 測試走過每個箭頭，隨機對局沒有問題
  idea: 有自己的點子
  report: 報告說明了設計的取捨與困難
project:
  set: 出專題
  mark: 批改專題
  usualTitle: 做一個遊戲
  usualBrief: 兩到三人一組，在工作室做一個遊戲。每組繳交一個檔案和一份報告。
  title: 題目
  brief: 說明
  rubric: 評分規準
  criterion: 第 {number} 項
  pointsFor: 第 {number} 項的配分
  removeCriterion: 刪除第 {number} 項
  addCriterion: 新增一項
  total: 總分 {points}
  unsound: 每一項都要有名稱，配分須是 1 到 {most} 的整數。
  link: 給學生的連結
  toMarking: 批改這個專題
  keepLink: 所有內容都在連結裡，請把這一頁加入書籤。日後修改，已給的分數不會消失。要出另一個專題，請從「教師專區」重新進來。
  noLink: 請開啟老師給的連結。如果你已經這麼做了，表示連結被截斷了，請老師重傳完整的連結。
  team: 組員
  mates: 由一個人代表全組繳交。還有誰和 {name} 一起做？
  mate: 組員 {number}
  addMate: 新增組員
  game: 遊戲
  hasFault: 這個遊戲的檔案有錯，老師會玩不了。可以的話，請先到工作室修好。
  saveFile: 儲存小組的檔案
  toReport: 產生報告
  saved: 「{game}」已存檔，署名 {names}。請把這個檔案交給老師。
  noGame: 這個瀏覽器裡還沒有你的作品。請到這裡新做一個，或開啟小組的遊戲檔案：
  noLinkMarking: 請從專題的完整連結開啟這一頁，或直接放入檔案，檔案裡就有評分規準。
  editRubric: 修改評分規準
  drop: 把各組的檔案或整個 zip 拖到這裡，或按這裡選擇
  isHomework: 這是一般作業的檔案，請到「教師專區」批改作業的地方開啟。
  otherKind: 這不是小組的檔案。請學生開啟專題連結，按「儲存小組的檔案」。
  notKept: 這個瀏覽器的儲存空間已滿或被封鎖。關閉分頁前請先匯出成績。
  teams: 各組
  views: 遊戲的各個面向
  late: 遲交。
  forAnother: 這是另一個專題「{title}」的檔案，已經放到那個專題去了。
  several: 繳交了 {count} 次。
  markedEarlier: 分數是依另一次繳交給的。
  inSeveral: 出現在 {count} 組裡，採計最高分。
  unmarked: 尚未評完。
  whichHandIn: 採計哪一次繳交
  outOfRange: 請給 0 到 {most} 分。
  comment: 評語
  nextTeam: 下一組
  removeTeam: 把這一組從清單移除
  comparedWith: 比較對象
  beganAs: '{name}（它一開始的樣子）'
  changed: 新增 {added} 行，刪除 {removed} 行。
  rows: 每位學生一列，共 {count} 列。加上名冊，還能看出誰沒交。
  keptHere: 繳交的檔案和分數會留在這個瀏覽器裡，直到你清除為止。
  clear: 清除這個專題的批改
  reallyClear: 真的要刪除所有分數？
  others: 這個瀏覽器裡批改過的其他專題：
  overlaps: 和 {names} 那一組有重複的學生。
  points: 配分
  cutShort: 這個專題的連結被截斷了。要修改，請開啟完整的連結，或從批改頁進來。
  setAnew: 改出一個新專題
  withFix: 你正在玩修正過的複本，繳交的檔案沒有變。
  asHandedIn: 改玩繳交的版本
  untitled: 未命名的遊戲
  reading: 正在讀取檔案
  combine: 這是同一組
  separate: 重新分成不同組
  takenOff: '{names} 那一組已從清單移除，分數仍然保留。'
  markedTwice: 這一組有兩套不同的分數。
  otherMarks: 這一組另外還有這套分數：{points}。
  keepAbove: 保留上面的分數
  useOther: 改用這一套
  oldScale: 評分之後，配分改過了。
  rescaled: 有 {count} 組評分時，「{name}」的配分是 {old}，現在是 {points}。在你選擇之前，這些分數照原樣採計，最多 {points} 分。
  scale: 按比例換算成滿分 {points}
  cap: 不換算，但最多 {points} 分
  keepNumbers: 維持原來的分數
  removed: 已刪除「{name}」。
  notCounted: 「{name}」已不在評分規準裡。它的分數仍然保留，但不採計。
  memberIs: '{signed} 算作 {who}。'
  memberLeftOut: '{signed} 不列入。'
arcade:
  title: 班級遊戲間
  lead: 這些遊戲都是在工作室做出來的。玩玩看、看看裡面，或改編成你自己的。
  empty: 全班做的遊戲會展示在這裡，大家都能玩。目前還沒有遊戲。
  by: 作者：{names}
  include: 把 {names} 的遊戲放進遊戲間
  withNames: 顯示學生姓名。網路上任何人都看得到。
  pack: 下載勾選的遊戲（{count}）
  packing: 正在逐一檢查遊戲…
  leftOut: '{names} 的遊戲沒有放進去。{why}'
  how: 先解壓縮。到 GitHub 上你的副本，開啟 content/games，選 Add file，再選 Upload files，網站就會多出「遊戲間」。要下架某個遊戲，就在那裡刪掉它的兩個檔案。不顯示姓名時，這一頁知道的名字都會從程式碼裡拿掉，但它不會知道綽號。
  crashes: 它會當掉。{crash}
  needsNames: 拿掉這些名字後，它就無法執行：{removed}。
  namesRemoved: 已從 {names} 的遊戲拿掉：{removed}。
  make: 到工作室做一個遊戲
  teachers: 老師看這裡
  collect: 出一份專題，收齊各組的檔案。
  download: 在批改頁勾選要展示的遊戲，下載後解壓縮。
  upload: 把檔案上傳到你自己網站的 content/games/ 資料夾。
