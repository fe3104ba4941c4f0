connection:
  connected: 已連線
  connecting: 連線中…
  looking: 正在找房間…
  unanswered: 這個代碼沒有房間回應。請檢查代碼，並確認房主的裝置還開著房間。
  openerAway: 正在等房主的裝置
  openerGone: 房主的裝置已經離開一陣子，房間可能關閉了。
  unreachable: 連線中斷，正在重試…
  refused: 中繼站拒絕了這個網站，請告訴老師。
  mismatched: 房主的網站版本不同，請兩邊都重新整理。
  elsewhere: 這個房間已在另一個分頁開啟。
  locked: 房間已上鎖，解鎖後你就會進去。
  full: 房間已滿。
  removed: 你已被移出這個房間。
  closed: 房間已關閉。
  left: 你已離開這個房間。
room:
  offline: 無法載入房間。請檢查網路，再重新整理。
  noRelay: 這個網站還不能連線，所以沒有代碼可以加入。請向老師要連結。
  plainRelay: 這個網站使用 https，連不上 ws:// 開頭的中繼站，必須用 wss://。
  howToGet: 老師可以在網站設定裡加一行指定中繼站，或用筆電架站。
  steps: 看步驟
  byLinkInstead: 你還是可以和朋友玩。選一個遊戲，每輪結束後都會得到一個可以傳給對方的連結。
  shareInstead: 你還是可以每走一手，就用「分享」傳連結：
  changedRules: 房間只用原本的規則，而這一局改過規則。請還原修改，或到工作室製作這個遊戲。
  notStored: 瀏覽器的儲存空間已滿或被封鎖，無法記住這個房間。請不要關閉這個分頁。
  useHere: 改在這裡用
  joinOne: 加入房間
  code: 房間代碼
  next: 下一步
  notACode: 代碼是九個英文字母或數字，例如 K7Q-M39-XFD。
  fromStudio: 要玩自己做的遊戲，請到這裡按「分享」：
  yours: 這個瀏覽器加入過的房間
  forget: 清除
  reallyForget: 確定永久清除？
  reallyForgetOwn: 不通知房裡的人，直接清除？
  named: 房間 {code}
  goOnAs: 繼續使用：
  someoneElse: 或以別人的身分加入
  name: 你的名字
  join: 加入
  whoSeesName: 只有房間裡的人看得到。
  otherCode: 改用別的代碼
  loading: 正在載入遊戲…
  untitled: 工作室的遊戲
  seats: 座位
  clock: 每人的時間
  minutes: '{minutes} 分鐘'
  noClock: 不計時
  youDeal: 洗牌和發牌都由你的裝置負責，所以它知道整副牌；你關掉頁面時，遊戲會暫停。其他人只會收到自己座位看得到的東西。
  youKnowDeal: 你的裝置負責發牌，所以它知道整副牌；其他人的裝置都不知道。
  openerKnowsDeal: 房主的裝置負責發牌，所以它知道整副牌；其他人的裝置都不知道。
  fingerprint: 這副牌的指紋：
  scanOrType: 掃描 QR 碼，或到這個網址輸入代碼。
  link: 或傳連結
  otherAddress: 打不開的話，改用這台電腦的另一個位址
  onlyHere: 只有這台電腦打得開這個網址。要讓別的裝置加入，請加上 --host 啟動網站。
  invite: 邀請
  people: 房間裡：{count} 人
  opener: 房主
  you: （你）
  away: 離線
  remove: 移出
  reallyRemove: 確定移出？
  lock: 鎖上房間
  lockAbout: 上鎖之前，知道代碼的人都能加入，被你移出的人也一樣。
  isLocked: 房間已上鎖。
  computer: 電腦
  freeSeat: 空位
  sit: 坐這裡
  stand: 改成觀戰
  toComputer: 交給電腦
  freeIt: 空出座位
  wantsRematch: 想再來一局
  sending: 傳送中…
  fault: 遊戲無法繼續。
  isOver: 這一局已經結束。
  watching: 你正在觀戰。
  notYourTurn: 還沒輪到你。
  stillSending: 你的上一手還在傳送中。
  outOfIt: 你已經不在這個房間裡
  oneSeat: 這個遊戲只有一個座位，朋友只能觀戰。工作室的遊戲要有 turn 函式，才會有更多座位。
  rematch: 再來一局
  replay: 用透視逐步重看
  resign: 認輸
  reallyResign: 確定認輸？
  end: 結束這一局
  reallyEnd: 確定替大家結束？
  close: 關閉房間
  reallyClose: 確定替大家關閉？
  leave: 離開房間
  reallyLeave: 確定離開？
  done: 完成
  earlier: 之前的對局：
  gameNumber: 第 {number} 局
  whoSees: 這個遊戲為所有玩家畫出同一張桌面。誰可以看？
  sampleTable: 試玩時的桌面
  tableIsSecret: 只有輪到的玩家。上面可能有手牌或其他祕密。
  tableIsPublic: 所有人隨時都能看。上面沒有祕密。
turn:
  waiting: 座位坐滿就開始
  sitOrWatch: 選個座位，或在旁觀戰
  yours: 輪到你了
  theirs: 輪到 {name}
  computer: 輪到電腦
  anyone: 任何一位玩家都可以繼續
  players: 正在等玩家
  free: '{seat} 號座位缺人'
ending:
  over: 這一局結束了
  won: '{name} 贏了'
  resigned: '{name} 認輸'
  timedOut: '{name} 的時間用完了'
  left: '{name} 離開了'
  ended: 房主結束了這一局
  shared: '{names}一起獲勝'
verdict:
  checking: 正在核對紀錄…
  true: ✓ 紀錄符合開局時的指紋，重播的結果也和這張桌面一樣。
  otherDeal: 紀錄不符合開局時的指紋：房主的裝置換過牌。
  otherTable: 重播紀錄的結果和你看到的桌面不同。房主的裝置沒照紀錄發牌，或是網站版本不同。
  unchecked: 你在結束後才加入，所以這台裝置沒有指紋可以核對紀錄。
  notLoaded: 無法核對紀錄。請檢查網路，再重新整理。
class:
  title: 連線上課
  about: 在任何一課或投影模式按「連線上課」，學生的畫面就會跟著你，還可以投票計票。
  tryIt: 前往第一課
  teacher: 老師
  leads: 主持
  openerAway: 正在等老師的裝置
  openerGone: 老師的裝置已經離開一陣子，課程可能結束了。
  here: '{count} 人'
  join: 加入課堂
  students: 在線學生：{count}
  stuckCount: '{count} 人卡住'
  notFollowed: 學生會留在你剛才的位置。
  end: 下課
  reallyEnd: 確定下課？
  unfinished: 這個瀏覽器還有沒下課的課堂。
  goOn: 繼續 {code}
  new: 開新的課堂
  private: 只有你的裝置收得到這些資訊。不想讓全班看到，請先凍結投影畫面。
  nobody: 還沒有人加入。
  isStuck: 卡住了
  isSlow: 已做 {minutes} 分鐘，卡住了嗎？
  otherPage: 其他頁面
  withYou: 跟著你
  onTheirOwn: 自己看
  following: 正跟著老師
  comeBack: 回到課堂
  stuck: 我卡住了
  teacherSees: 只有老師看得到你在這個網站的哪一頁，以及你是否卡住。
  leave: 離開課堂
  blocked: 連線上課需要瀏覽器的儲存空間，但這裡被封鎖了。請在獨立的分頁開啟連結。
  predictionHeld: 已儲存。等老師揭曉，就會看到答案。
  stopFollowing: 不再跟隨
  hide:
    next: 隱藏下一步
    text: 隱藏課文
vote:
  title: 投票
  askPrediction: 請大家預測
  askMove: 問「走哪一手？」
  move: 走哪一手？
  arrow: 狀態機接下來會走哪個箭頭？
  predictFirst: 請先完成預測。
  notInTask: 做任務時，每個學生的牌局都不同。
  noMoves: 這裡已經沒有可以走的了，請先退回。
  answered: '{of} 人中有 {count} 人作答'
  show: 顯示票數
  again: 討論後再投一次
  second: 第二次投票
  playTruth: 揭曉答案
  playChoice: 照全班的選擇走
  tie: 沒有最高票，請點選要走的那一手。
  done: 收起
  cancel: 取消
  goBack: 回到出題的頁面
  truth: 真正的結果
  played: 已照這樣走
  yours: 你選的
  choose: 請選一個。
  counted: ✓ 已計入，還可以改。
  elsewhere: 全班正在投票。請按「回到課堂」作答。
relay:
  test: 測試我的中繼站
  about: 它會用 40 人班級的負載測試這個網站的中繼站，可能需要半分鐘。請在學校的網路上測試。
  testing: 測試中…
  progress: 測試中……已連上 {devices} 台裝置，共 {wanted} 台。
  works: ✓ 這台裝置可以使用 {host}。它承受了 {devices} 台裝置的班級，最後一個回答在 {ms} 毫秒內送達。
  unreachable: 連不上 {host}。請檢查它的 WebSocket 連接埠和路徑，以及這個網路是否封鎖了該連接埠。
  refused: '{host} 有回應，但拒絕了這個網站。請檢查網址裡的帳號和密碼、這個帳號能否使用 faceup/ 底下的主題，以及伺服器的連線數是否已滿。'
  silent: '{host} 連得上，但沒有轉送訊息。它必須允許 faceup/ 底下的主題傳送至少 120 kB 的訊息。'
  crowded: '40 人的班級需要 41 條連線，但 {host} 只接受了 {devices} 條。請檢查它的上限，以及是否有別班正在使用。'
  slow: '在一個班級的負載下，{host} 遺失或延誤了訊息。它必須允許每台裝置每秒傳送五則訊息。'
