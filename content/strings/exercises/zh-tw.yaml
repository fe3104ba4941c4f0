edit:
  title: 編輯 {name}
  lead: 改改看，遊戲就會照你的版本執行。連結和存檔會帶著你的修改，也會標明改過。
  label: 你的 {name} 程式碼
  run: 執行我的版本
  startOver: 回到原本的程式碼
  line: 第 {line} 行：
  fault: '{where}{cause}'
  inLine: '{name} 第 {line} 行：'
  inRule: '{name}：'
  running: 執行中…
  myDraft: 開啟我自己的草稿
  stops: 遊戲停在第 {number} 手之前。{reason}
  myPass: 打開我過關的答案
  version: 打開我的另一個版本 {number}
sandbox:
  syntax: 這裡不該出現「{near}」。看看它前面是不是少了括號、逗號或運算子。
  wideSign: 「{near}」只是看起來像：它是全形字、彎引號或長破折號。請切換成英文輸入法、關掉智慧型標點後重打。
  unclosed: 程式碼還沒寫完就結束了：有一個 { 沒有對應的 }。
  openQuote: 有一個引號沒有成對。
  declaredTwice: '{name} 宣告了兩次。要改它的值，第二次不必寫 let 或 const。'
  import: 不需要 import，遊戲的其他規則都能直接用。
  noFunction: 必須有一個叫做 {name} 的函式。
  tooLong: 程式碼超過 {letters} 個字元或 {lines} 行了，一條規則用不了這麼多。
  unknownName: 找不到 {name}。檢查拼字和大小寫，或先用 let 宣告。
  tooEarly: '{name} 還沒宣告就先用了。'
  constant: '{name} 是用 const 宣告的，不能再改。請改用 let。'
  noValue: 你向一個不存在的東西要 {name}。是不是索引超出陣列範圍了？
  notAFunction: 這裡用 ( ) 呼叫的東西不是函式，請檢查名稱。
  notAList: 這裡要逐一走訪的東西不是陣列。
  recursion: 函式一直呼叫自己，停不下來。
  memory: 用掉太多記憶體了。是不是有陣列或字串一直變長？
  loop: 程式碼跑了幾百萬步還沒結束，已被中止。是不是有迴圈的條件永遠不會變成 false？
  badCall: '{name} 處理不了你給它的東西。請檢查參數的個數和順序。'
  threw: 程式因為錯誤而停止：{text}
  noReturn: 函式什麼都沒傳回（undefined）。可能是沒走到 return，也可能是傳回了不存在的東西，例如拼錯的欄位。
  notOneOf: 傳回了 {result}，但只能是這些之一：{allowed}。
  wrongKind: 傳回了 {result}，但應該是{kind}。
  wrongPart: 傳回的結果裡，{path} 是 {result}，但應該是{kind}。
  python: 這一行看起來是 Python。JavaScript 的寫法是：{instead}
  slow: 程式碼執行的步數遠超過這條規則所需，已被中止。找找看哪個迴圈跑了太多圈。
kind:
  number: 數字
  boolean: 布林值（true 或 false）
  string: 字串
  list: 陣列
  object: 物件
exercise:
  lead: 一步步看還只是旁觀。這裡換你動手改程式：自己寫一條規則，或抓出真實學生程式裡的 bug。
  lesson: 這條規則的課
  check: 執行並檢查
  passed: 每個案例都和正確的規則一致。
  smallest: 出錯的最小案例
  wanted: 正確答案
  got: 你的答案
  open: 在牌桌上看這個案例
  next: 下一步：{stage}
  arrange: 自己排一局來試
stage:
  expose: 讓它現形
  point: 找出那一行
  mend: 修好它
  order: 排出順序
  write: 自己寫
hunt:
  title: 抓 bug
  expose: 桌上這個遊戲有一個錯。安排一局，讓它出錯，再和正確的比對。
  compare: 和正確的遊戲比對
  same: 到目前為止，兩邊完全一樣。繼續玩，或換一種排法。
  parted: 抓到了！兩邊在這一步分岔
  trueGame: ✓ 正確的遊戲
  faultyGame: ✗ 有錯的遊戲
  allowed: 可以走「{move}」。
  findLine: 接著找出那一行
  point: 是哪一行害的？「執行路徑」裡有當時的數值。
  rightLine: 沒錯，就是第 {line} 行。
  wrongLine: 第 {line} 行沒有違反規則，再找找。
  mend: 修好這個函式，遊戲就會照你的版本執行。
write:
  title: 寫規則
  order: 依正確的順序按下每一行，再按一次可以取回。
  yours: 你的函式
  left: 還沒放的程式碼
  remove: 取回這一行
  up: 往上移：{line}
  body: 這次從空白開始，用 TypeScript 或 JavaScript 都行。只要結果正確，怎麼寫都可以。
lesson:
  prev: ← 上一題
  next: 下一題 →
  onward: 其他練習
