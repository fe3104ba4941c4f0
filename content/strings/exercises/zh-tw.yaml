edit:
  title: 編輯 {name!}
  lead: 改改看，遊戲就會照你的版本執行。連結和存檔會帶著你的修改，也會標明改過。
  label: 你的 {name!} 程式碼
  run: 執行我的版本
  startOver: 回到原本的程式碼
  line: 第 {line} 行：
  fault: '{where}{cause}'
  inLine: '{name!} 第 {line} 行：'
  inRule: '{name!}：'
  running: 執行中…
  myDraft: 開啟我自己的草稿
  stops: 遊戲停在第 {number} 手之前。{reason}
  myPass: 打開我過關的答案
  version: 打開我的另一個版本 {number}
sandbox:
  syntax: 這裡不該出現「{near}」。看看它前面是不是少了括號、逗號或運算子。
  wideSign: 「{near}」看起來沒錯，其實是全形字、彎引號或長破折號。請切換成英文輸入法、關掉智慧型標點後重打。
  unclosed: 這附近少了一個 {partner}：第 {other} 行的 {sign} 沒有收尾。
  openQuote: 有一個引號沒有成對。
  declaredTwice: '{name} 宣告了兩次。要改它的值，第二次不必寫 let 或 const。'
  import: 不需要 import，遊戲的其他規則都能直接用。
  noFunction: 必須有一個叫做 {name} 的函式。
  tooLong: 程式碼超過 {letters} 個字元或 {lines} 行了，一條規則用不了這麼多。
  unknownName: 找不到 {name}。{advice}
  tooEarly: '{name} 還沒宣告就先用了。'
  constant: '{name} 是用 const 宣告的，不能再改。請改用 let。'
  noValue: 你向一個不存在的東西要 {name}。是不是索引超出陣列範圍了？
  notAFunction: 這裡用 ( ) 呼叫的東西不是函式，請檢查名稱。
  notAList: 這裡要逐一走訪的東西不是陣列。
  recursion: 一層套一層的呼叫超過了約 {most} 層的上限。可能是函式不停地呼叫自己，也可能是太深了，得改用迴圈。
  memory: 程式碼超過了 {most} MB 的記憶體上限。是不是有陣列或字串一直變長？
  badCall: '{name!} 處理不了你給它的東西。請檢查參數的個數、順序和種類。'
  threw: 程式因為錯誤而停止：{text}
  noReturn: 函式什麼都沒傳回（undefined）。可能是沒走到 return，也可能是傳回了不存在的東西，例如拼錯的欄位。
  notOneOf: 傳回了 {result!}，但只能是這些之一：{allowed}。
  wrongKind: 傳回了 {result!}，但應該是{kind}。
  wrongPart: 傳回的結果裡，{path!} 是 {result!}，但應該是{kind}。
  python: 這一行看起來是 Python。JavaScript 的寫法是：{instead}
  slow: 所有測試案例加起來，程式碼超過了 {steps} 步或呼叫其他規則 {ruleCalls} 次的上限。找找看哪個迴圈跑了太多圈。
  blank: ___ 是提示裡的空格，請把它填上。
  unclosedHere: 這一行有一個 {sign} 沒有收尾，請補上 {partner}。
  unopened: 這附近少了一個 {partner}：第 {other} 行的 {sign} 找不到開頭。
  unopenedHere: 這一行有一個 {sign} 找不到開頭。請在前面補上 {partner}，或刪掉它。
  unevenBrackets: 程式碼裡的 {sign} 比 {partner} 多。錯誤在這一行或它的上面。
  endsEarly: 程式碼在一個敘述的中途就結束了。
  invisible: 這一行有一個看不見的字元（{sign}），常是複製貼上時帶進來的。請刪掉它，或重打這一行。
  makeIt: 請檢查拼字和大小寫，或先用 let 宣告。
  didYouMean: 你是不是要寫 {name}？
  didYouMeanUnused: 你是不是要寫 {name}？第 {madeAt} 行宣告了它，卻沒有地方用到。
  misnamed: 沒有地方用到 {name}，而第 {usedAt} 行在找 {wanted}。這裡是不是該寫 {wanted}？
  unsetKey: 沒有任何地方設定 {name}。{advice}
  noClock: 遊戲沒有時鐘，所以不能用 {name}。請改成計算走了幾手。
  async: 規則不會等待，所以不能用 async 或 await。請刪掉它，把等待做成一個狀態。
  hidesFunction: 這裡的 {name} 是第 {madeAt} 行的變數，它蓋住了函式 {name}。請幫變數換個名稱。
  frozen: 這裡改到了不能修改的陣列或物件。請用 structuredClone(…) 複製一份再改。
  sortOrder: 交給 sort 的函式必須回傳數字，不能是 true 或 false。請寫成 (a, b) => a - b。
  steps: 程式碼超過了每次呼叫 {most} 步的上限，在這裡被中止。可能是迴圈永遠不會結束，也可能是一手要做的事太多了。
  rolls: 程式碼超過了每次呼叫 {most} 個亂數的上限。是不是有迴圈在等一個永遠不會出現的數？
  ruleCalls: 程式碼呼叫遊戲的其他規則，超過了 {most} 次的上限。是不是有迴圈跑了太多圈？
  tooLarge: 資料寫成文字後，超過了 {most} 個字元的上限。是不是有陣列或字串每一手都在變長？
  remembers: 答案會受先前的呼叫影響，因為函式外面的變數留著上一次的值。請把那個變數移到函式裡面宣告。
  remembersIn: "{name} 會把值留到下一次呼叫，所以之後的呼叫會得到不同的答案。請把它移到函式裡面宣告。"
  returnedNull: '{cause}'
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
  passed: 全部通過！每種情況都和正確的規則一致。
  smallest: 最簡單的出錯例子
  wanted: 正確答案
  got: 你的答案
  open: 在牌桌上看這個案例
  next: 下一步：{stage}
  arrange: 自己排一局來試
  nextExercise: 下一題
stage:
  expose: 讓它現形
  point: 找出那一行
  mend: 修好它
  order: 排出順序
  write: 自己寫
hunt:
  title: 抓 bug
  expose: 桌上這個遊戲有一個錯。玩到它出錯，再和正確的版本比對。如果一直不出錯，就在這裡安排一局，讓它現形。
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
  toTable: 到桌上玩
  seeValues: 看變數的值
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
