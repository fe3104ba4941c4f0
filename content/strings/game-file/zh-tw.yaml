edit:
  atLine: 第 {line} 行：{cause}
  inFunction: 第 {line} 行（{name}）：{cause}
  undrawn: 要先修好檔案裡的錯誤，才有東西可以畫。
  stalled: 遊戲的程式碼沒有回應，已經停下來了。是不是在建立或搜尋非常大的陣列或文字？
code:
  machine: machine
  gloss:
    guard: 這裡指定了轉移條件，由它決定箭頭通不通。
    action: 這裡指定了動作，由它改變 game。
file:
  verbatim: '{text}'
  tooLarge: 這個檔案有 {kB} kB，遊戲最多只能有 {most} kB。請縮短它，或改用迴圈產生很長的陣列。
  notAGame: 這不是遊戲檔案。請選擇工作室下載的 .py、.ts 或 .js 檔；它是純文字，裡面有「machine =」。
  notUtf8: 第 {line} 行讀不出來，因為檔案不是用 UTF-8 儲存的。請改用 UTF-8 再存一次。
  import: 遊戲只有一個檔案，不能 import。請刪掉這一行：text、button、random 等都能直接用。
  noMachine: '檔案裡沒有 machine。請加上：const machine = { initial: ''playing'', states: { playing: {} } };'
  needsBraces: '{owner} 必須直接寫在 { 和 } 之間，不能用函式或變數代替。'
  writeItOut: '請把 {owner} 的每一項都直接寫成「名稱: 值」。用 ... 或 [ ] 就畫不出狀態圖。'
  twice: '{owner} 裡的 {name} 寫了兩次，請只留一個。同一個事件有好幾個箭頭時，要放進 [ 和 ] 之間的陣列。'
  unknownWord: '{owner} 裡不能用 {name}。{advice}'
  allowedHere: 這裡可以寫：{allowed}。
  needsQuotes: 狀態機裡的名稱要加引號，請寫成 '{name}'。
  inlineCode: '狀態機裡不能直接寫程式碼。請在下面寫成函式，這裡只寫名稱，例如 {word}: ''myFunction''。'
  needsText: '{word} 後面要接加了引號的名稱或文字。'
  extraComma: 這個陣列連續出現兩個逗號，請刪掉一個。
  stateName: '「{name}」不能當作狀態的名稱。請換一個，而且不要用 . * # 或 :。'
  eventName: 「{name}」不能當作事件的名稱。請換一個，而且不要用 * 或 :。這一手的值要寫在按鈕裡。
  onlyFinal: '{name} 的 type 只能是 ''final''。遊戲一次只在一個狀態，其他要記的事請放進 game。'
  noStates: '狀態機裡沒有狀態。請加上：states: { playing: {} }。'
  noInitial: '狀態機沒有指定從哪裡開始。請加上：initial: ''{name}''。'
  noSuchState: 找不到叫做 {name} 的狀態。{advice}
  addState: 請把它加進 states，或改用：{known}。
  noSuchFunction: 找不到叫做 {name} 的函式。{advice}
  addFunction: 請在狀態機下面加上：function {name}(game, value) { }
  missing: 檔案裡需要一個叫做 {name} 的函式。{how}
  noWayOut: '沒有箭頭離開 {name}，遊戲走到這裡就卡住了。請加一個箭頭，或用 tags: ''over'' 讓遊戲在這裡結束。'
  neverTried: 這個箭頭永遠輪不到，因為前面有個沒有轉移條件的箭頭一定會先走。請把這個往前移，或替那個加上轉移條件。
  unheard: 沒有任何箭頭在等 {name} 這個事件。{advice}
  addArrow: '請在某個狀態裡加上：on: { {name}: … }'
  automaticLoop: 自動箭頭繞個不停：{states}。其中一個要有會變成 false 的轉移條件，或是改成等待事件。
  changesTop: 這裡改到了 game 以外的 {name}，這樣就無法倒退。請讓 start() 回傳它、放進 game。如果它是應該保持原樣的陣列或物件，請用 structuredClone(…) 複製一份再改。
  earlyChance: 函式外面沒有亂數種子，每一局都會一模一樣。請把它移進 start()。
  noPage: 遊戲碰不到網頁，所以不能用 {name}。請用 text(…) 顯示，用 button(…) 或 number(…) 輸入。
  badCall: '{name!} 不能接受 {given!}。{how}'
  badReturn: 它回傳了 {given!}。{how}
  badValue: '{name!} 的寫法不對。{how}'
  noSuchKey: game 裡沒有 {name} 可以隱藏。{advice}
  nothing: 空值
  notAList: show 回傳了 {given!}，但它必須回傳元件的陣列，例如：return [text('Hello')];
  notAPart: show 的陣列裡有 {given!}，它不是元件。文字請放進 text(…)，撲克牌請放進 cards(…)。
  noGame: 這個函式裡沒有 game。轉移條件和動作的第一個參數是 game，第二個才是這一步的值：function name(game, value)。你自己的函式則要把 game 傳進去。
  kitName: '{name} 是工作室內建的函式。想用這個名稱當變數，請先在這裡用 let 宣告。'
  onePart: 就算只有一個零件，show 也要回傳陣列。請用 [ 和 ] 把 {name}(…) 包起來。
  oneName: 每個名稱要有自己的引號。好幾個動作請寫成陣列：['first', 'second']。
  noSuchInitial: initial 是遊戲開始時的狀態，但沒有叫 {name} 的狀態。請從這些裡面選：{known}。
  calledFrom: '{cause}這是從第 {caller} 行呼叫過來的，請檢查那一行傳了什麼。'
  cannotKeep: "{path} 變成了 {given}，遊戲存不了這種值。{advice}"
  inGame: 它是遊戲的資料，請寫 game.{name}。
  ownMisspelt: 沒有地方用到 {name}。你是不是要寫 {wanted}？
  needsBoolean: "{word} 只能是 true 或 false。"
  skipsEntry: "這個箭頭回到 {name} 自己，所以不會執行 {name} 的 entry。要執行請加上 reenter: true；本來就不要的話，請加上 reenter: false。"
  notAFunction: "{name} 必須是函式，但這裡它不是。"
  notOneEach: game.{name} 不是陣列。{how}
  speltAlike: 桌面上的 {event} 同時提供了 {one!} 和 {other!}，存下來的紀錄分不出這兩個。請改掉其中一個值。
  oneDelay: "after 只能有一個延遲（單位是毫秒）和它的箭頭：{800: 'next'}。"
  badDelay: 延遲是 {least} 到 {most} 之間的整數，單位是毫秒，1000 就是一秒。要等更久，請改用按鈕。
  afterIsTaken: 有延遲的遊戲裡，after 這個事件只由時間送出。請替這個事件換個名字。
  delayStays: "延遲只在進入狀態時開始計時，所以它的箭頭必須離開這個狀態。想要重複，請把 target 設成 '{name}'，並加上 reenter。"
  leastAboveMost: least 是 {least}，most 是 {most}，這樣什麼都選不了。least 必須是比較小的那個。
instead:
  states: 狀態裡面不能再有狀態，請把裡面的搬出來並排。
  initial: 只有狀態機本身才有 initial，因為狀態裡面不能再有狀態。請把裡面的搬出來並排。
  after: 請把它放在狀態裡，和 on 並列。
  invoke: 棋譜無法重播它。請把那件事寫成動作。
  context: 遊戲的資料請由 start() 回傳。
  cond: 請寫 guard。
  entry: 請把它放進狀態裡；箭頭用的是 actions。
kit:
  text: text('輪到你') 會顯示一段文字。
  button: "button('拿 2 根', 'take', 2) 會送出事件 take，值是 2。值可以是數字或文字，也可以省略。最後加上 { key: 'left' }，按鍵或滑動也能按它。"
  cards: "cards(['AS', '10H', 'JOKER', '??']) 會顯示撲克牌，'??' 是牌背。寫成 cards(list, 'play')，按牌就會送出 play，值是那張牌在陣列裡的位置（從 0 起算）。寫成 cards(list, 'play', { least: 1, most: 5 })，玩家可以選好幾張，值是它們位置的陣列。"
  grid: "grid(cells, 3, { press: 'mark' }) 把陣列排成每列 3 格的棋盤。格子可以是 null、短短的文字、disc、piece、picture 或 tile。press 送出格子的編號，pressColumn 送出直行的編號（都從 0 起算）；secondPress 是按右鍵或長按。move 送出兩個格子，例如 '4-7'；to 是一個函式，列出每一格可以走到哪裡。colour 是棋盤的顏色，lines: true 會把棋子放在線的交叉點上。"
  disc: "disc(1) 是玩家 1 顏色的圓形棋子。一共有六位玩家的顏色，disc(0) 是空格。disc('black') 是任何顏色的素面棋子。"
  piece: piece('K') 是一顆暗棋棋子：K、G、M、R、N、C 或 P，大寫是紅方，小寫是黑方。'X' 是蓋著的，'-' 是空格。
  dice: dice([3, 5]) 會顯示骰子。寫成 dice(list, 'keep')，按骰子就會送出 keep，值是它在陣列裡的位置（從 0 起算）。
  score: score('分數', 7) 會在標題下面顯示一個值。
  number: "number('猜', 'guess', 1, 100) 請玩家輸入 1 到 100 的整數，再用事件 guess 送出。"
  row: row(cards(hand), score('點數', 12)) 把幾個元件並排。
  fromTo: const [from, to] = fromTo(value) 把棋盤的走法（例如 '4-7'）拆成兩個數字。
  random: random(6) 會得到 0 到 5 的整數，結果由這一局的亂數種子決定。
  shuffle: shuffle(list) 直接把陣列洗亂，並回傳它。
  newDeck: newDeck() 會得到依序排好的 52 張牌，從 'AS' 到 'KC'。
  field: "field('猜', 'guess', ['0123', '4567']) 請玩家輸入最多 40 個字的文字，再用事件 guess 送出。後面的例子給隨機對局和電腦試，玩家看不到。"
  tile: "tile(8, { colour: 'orange' }) 是有顏色的格子。它也可以裝一個陣列的東西，其中的 disc 會變成角落的小棋子。owner 會加上某位玩家的色條，mark: true 會把它標出來。"
  picture: "picture('cat') 會顯示這個名字的圖片，圖片在「圖片」分頁畫。它可以放在格子或 tile 裡。"
  seats: seats(hands, player) 讓其他玩家圍著桌子坐，並顯示各自有幾張牌。第三個陣列可以給每個人一句短短的註記。最後一組 cards 和它後面的東西會固定在下方。
  background: "background('navy') 設定整張桌子的顏色。顏色可以是名字，或 '#ff8800' 這樣的色碼。文字會自動變成黑色或白色。"
  sound: "玩家打開音效之後，桌面每次改變時只要有 sound('win') 就會播放。音效有 slide、clink、knock、win 和 lose。"
  lookAhead: 在 strategy 裡，lookAhead(move) 會在遊戲的複本上試走一步。結果有 game、moves、player（接下來輪到誰）、over 和 winner；裡面的 moves 還可以再往下試。
own:
  title: title 是遊戲的名稱，要加引號。它上面的註解是遊戲的簡介。
  machine: machine 列出遊戲的狀態和箭頭。
  start: 'start() 回傳一開始的 game，是一個物件，例如 { points: 0 }。'
  show: show(game, player, state) 回傳元件的陣列，也就是那位玩家看得到的桌面。只有它提供的走法才能走。
  turn: turn(game) 回傳輪到哪一位玩家，從 1 起算。
  winner: winner(game) 回傳獲勝玩家的編號；好幾個人一起贏就回傳他們編號的陣列，平手回傳 0。遊戲結束後才會呼叫它。
  hidden: hidden 列出 game 裡蓋著的欄位，例如 ['deck']。面板會遮住它們，電腦也不會偷看。
  tests: 'tests 是一個陣列，每個測試像這樣：{ name: ''會贏'', seed: 1, moves: ''take:2,take:3'', expect: { phase: ''won'' } }。'
  hiddenFromOthers: hiddenFromOthers 列出 game 裡「每位玩家各一項」的陣列，例如 ['hands']。第一項只有玩家 1 能知道，依此類推。
  pictures: pictures 存放你在「圖片」分頁畫的圖，每一列是一串字母。
  strategy: strategy(game, moves, player) 是你自己的電腦玩家。它要回傳 moves 裡的其中一個，每一個都有 event 和 value。它拿到的 game 只有這個座位可以知道的內容。
told:
  begins: 遊戲從「{to}」開始。
  leads: 「{move}」讓狀態機來到「{to}」。
  stays: 「{move}」之後，狀態機仍在「{to}」。
  because: '{guard} 成立，所以狀態機來到「{to}」。'
  goesOn: 狀態機接著來到「{to}」。
  both: '{step}{status}'
  guardDecides: 這由轉移條件 {guard} 決定。
  draw: 平手。
  over: 遊戲結束。
turnOf:
  player: 輪到玩家 {player}。
  you: 輪到你了。
  computer: 輪到電腦。
winOf:
  player: 玩家 {player} 獲勝。
  you: 你贏了。
  computer: 電腦贏了。
  shared: 玩家 {players} 一起獲勝。
board:
  grid: 棋盤。用方向鍵在格子之間移動。
  cell: 第 {row} 列第 {column} 格：{holds}
  empty: 空格
  disc: 玩家 {player} 的棋子
  die: '{pips} 點的骰子'
  target: '{cell}。按下就走到這裡'
  range: '{label}，{least} 到 {most}'
  computerFailed: 電腦沒能走棋。退一步再前進，就會再問它一次。
  covered: 只有輪到的玩家看得到桌面。
  notForWatchers: 玩家可能有祕密，所以觀戰的人要等遊戲結束才看得到桌面。
  gridWithSecondPress: 棋盤。用方向鍵在格子之間移動，按 Shift+F10 或選單鍵相當於按右鍵。
  timeUp: 時間到
  stone: '{colour}棋子'
  owner: 屬於玩家 {player}
  marked: 有標記
  joker: 鬼牌
  confirm: 出 {count} 張
  choose: 選 {least} 到 {most} 張
  chooseExactly: 選 {least} 張
  cardCount: '{count} 張牌'
  computer: 電腦 {player}
  handOver: 只有玩家 {player} 可以看，其他人請迴避。
  showMine: 我是玩家 {player}
  sound: 音效
  fullScreen: 全螢幕
  chosen: '{event}（{count} 張）'
  thinking: 電腦思考中…
label:
  always: 自動
  otherwise: 否則
  if: 若 {guard}
opening:
  easy:
    name: 對簡單的電腦
    about: 你先走。它不太會往後想。
  hard:
    name: 對困難的電腦
    about: 你先走。它每步會想好幾秒。
  computer:
    name: 和電腦對戰
    about: 你先手。
test:
  differs: '{path} 應該是 {expected!}，實際是 {found!}。'
  notRefused: 測試預期會出錯，但每一手都合法。
playtest:
  stuck: 遊戲卡在 {state}（第 {line} 行）：還沒結束，卻沒有合法的走法。請加一個箭頭、放寬轉移條件、在 show 裡提供走法，或替狀態加上 'over'。
  neverEnds: "這一局走完前 {moves} 步之後，隨機再走 {most} 步也沒有結束。還到得了標著 'over' 的狀態嗎？"
  crash: 當掉
  deadEnd: 死路
  endless: 不會結束
  played: 共 {games} 局、{moves} 手。
  howOften: '{games} 局中出現 {count} 局，找到最短的只要 {moves} 手。'
  clean: 沒有當掉、沒有死路，每一局都有結束。
  neverReached: 沒有任何一局走到的狀態：{states}。
  player: 玩家 {player}
  draw: 平手
  neverEndsAtAll: "從開局起隨機走了 {most} 步，都沒有結束。到得了標著 'over' 的狀態嗎？"
  inGames: '{games} 局中出現 {count} 局。'
  noExample: 在 {state}（第 {line} 行），隨機對局輸入的內容都不合法。請給 field 一個轉移條件會接受的例子，或縮小 number 的範圍。
slip:
  noReturn: 轉移條件 {name} 沒有 return，所以永遠不成立。請在判斷前面寫上 return。
  assigns: 一個 = 是改變變數。要比較請寫 ===。
  compares: 這一行比較完就把答案丟掉了。要改變值請寫一個 =；要交出答案請寫 return。
  chains: JavaScript 不能連續比較。請寫成 a <= x && x < b。
  contains: 這裡的 in 問的是陣列的索引，不是內容。請寫 list.includes(x)。
  repeats: '* 不能用來重複陣列。請寫 Array(9).fill(0)。'
  fromEnd: 陣列沒有小於 0 的索引。要拿最後一項，請寫 list.at(-1)。
  tuple: JavaScript 沒有 (a, b) 這種數對，只會留下 b。請寫成陣列 [a, b]；二維陣列的格子則寫 rows[a][b]。
  forIn: for … in 拿到的是陣列的索引（而且是文字）。要拿每一項，請寫 for (const item of list)。
  uncalled: '{name} 是函式，所以這裡永遠成立。請呼叫它：{name}(game)。'
  divides: // 是註解的開頭。要整除請寫 Math.floor(a / b)。
  thirdInput: 狀態機只會把 game 和這一步的值交給 {name}，所以第三個參數拿不到東西。請另外寫一個 (game, value) 的函式來呼叫它。
  sharedFill: fill 會把同一個陣列或物件放進每一格，改其中一個就全部跟著變。要各自獨立，請寫 {instead}。
  textAsNumber: 按鈕交給這裡的是像 '2' 這樣的文字，卻被當成數字用。在 JavaScript 裡，1 + '2' 是 '12'，'2' === 2 是 false。請寫 Number({name})。
cannotKeep:
  undefined: 是不是名稱拼錯，或陣列已經空了？要表示「沒有」，請存 null。
  number: 是不是拿不是數字的東西來計算，或用了 start() 沒設定的欄位？
  function: 是不是忘了加上呼叫用的 ( )？想讓物件有方法，請用 class 來建立它。
  other: 只能存數字、文字、true、false、null、陣列、物件、Map、Set，以及這個檔案裡的 class 建立的物件。
  hole: "{path} 是陣列裡的空洞，什麼都沒放。Array(9) 只會做出空洞，請寫 Array(9).fill(null)；也檢查一下索引有沒有超出結尾。"
  getter: "{path} 是 getter，遊戲存不了一般物件上的 getter。請把它放進 class，或改用函式。"
  innerClass: "{path} 來自寫在函式裡面的 class。請把那個 class 移到函式外面。"
overLimit:
  letters: "{name} 收到了 {found} 個字元的文字，上限是 {most} 個。"
  items: "{name} 收到了有 {found} 項的陣列，上限是 {most} 項。"
  number: "{name} 收到了 {found}，但那裡的上限是 {most}。"
tableLimit:
  parts: 桌面超過了每個陣列 {most} 個元件的上限。
  depth: 桌面上一層套一層的 row 超過了 {most} 層的上限。
  things: 桌面上的元件、牌和格子加起來，超過了 {most} 個的上限。
  moves: 桌面提供的走法超過了 {most} 種的上限。用棋盤的 to 可以減少走法。
picture:
  form: "pictures 要直接寫出每個名字和它的每一列，例如 {'dot': ['.r.', 'rrr']}。「圖片」分頁會替你寫好。"
  tooLarge: 圖片 {name} 太大了，最多 {most} 列、每列 {most} 個點。
  tooMany: 一個檔案最多可以有 {most} 張圖片，請刪掉一些。
  badLetter: 「{letter}」不代表任何顏色。圖片裡可以用的是：{allowed}
  uneven: '{name} 的這一列有 {found} 個點，第一列卻有 {width} 個。請增減句點，讓它們一樣長。'
unknown:
  colour: 沒有 {name} 這個顏色。{advice}
  sound: 沒有 {name} 這個音效。{advice}
  key: 沒有 {name} 這個按鍵。{advice}
  picture: 沒有 {name} 這張圖片。{advice}
known:
  colour: "請寫 '#ff8800' 這樣的色碼，或是：{known}。"
  sound: 音效有：{known}。
  key: 請用一個字母或數字，或是：{known}。
  picture: 請到「圖片」分頁，用這個名字畫一張。
transitions:
  input: 這一步由玩家輸入或挑選，之後才檢查。
colour:
  black: 黑色
  grey: 灰色
  silver: 銀色
  white: 白色
  cream: 米色
  tan: 木色
  brown: 棕色
  red: 紅色
  orange: 橙色
  gold: 金色
  yellow: 黃色
  lime: 草綠色
  green: 綠色
  teal: 藍綠色
  cyan: 淺藍色
  blue: 藍色
  navy: 深藍色
  purple: 紫色
  pink: 粉紅色
strategy:
  notAMove: strategy 回傳了 {given!}，這不是現在能走的一步。請回傳 moves 裡的其中一項，例如 moves[0]。
  badLookAhead: lookAhead 收到的是 {given!}。請給它一步：moves 裡的一項，或先前 lookAhead 結果的 moves 裡的一項。
  onlyInStrategy: lookAhead 只能用在 strategy 和它呼叫的函式裡。
  isNoGame: 這個檔案有 strategy 但沒有 machine，所以它是玩家，不是遊戲。請把它貼在它要玩的遊戲程式下方。
  gameFailsAhead: 策略往後試走到 {move!} 時，遊戲本身的程式出錯了。請執行隨機對局，找出是哪一行。
  gameFails: 遊戲本身的程式出錯了。請執行隨機對局，找出是哪一行。
  keepsNothing: 這裡改了 {name}，可是策略不能把東西留到下一步。請在 strategy 裡面建立這個變數，再傳給需要它的函式。
match:
  needsTurnAndWinner: 電腦玩家需要知道輪到誰、誰贏了。請在遊戲裡加上 turn 和 winner 兩個函式。
  stalled: 它的程式沒有回應而被停止，所以算棄權。
level:
  easy: 簡單
  medium: 中等
  hard: 困難
