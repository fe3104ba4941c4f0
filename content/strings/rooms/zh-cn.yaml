connection:
  connected: 已连接
  connecting: 连接中…
  looking: 正在找房间…
  unanswered: 这个代码没有房间回应。请检查代码，并确认房主的设备还开着房间。
  openerAway: 正在等房主的设备
  openerGone: 房主的设备已经离开一阵子，房间可能关闭了。
  unreachable: 连接中断，正在重试…
  refused: 中继站拒绝了这个网站，请告诉老师。
  mismatched: 房主的网站版本不同，请两边都刷新。
  elsewhere: 这个房间已在另一个标签页打开。
  locked: 房间已上锁，解锁后你就会进去。
  full: 房间已满。
  removed: 你已被移出这个房间。
  closed: 房间已关闭。
  left: 你已离开这个房间。
room:
  offline: 无法加载房间。请检查网络，再刷新。
  noRelay: 这个网站还不能联机，所以没有代码可以加入。请向老师要链接。
  plainRelay: 这个网站使用 https，连不上 ws:// 开头的中继站，必须用 wss://。
  howToGet: 老师可以在网站设置里加一行指定中继站，或用笔记本电脑提供网站。
  steps: 看步骤
  byLinkInstead: 你还是可以和朋友玩。选一个游戏，每轮结束后都会得到一个可以发给对方的链接。
  shareInstead: 你还是可以每走一步，就用“分享”发链接：
  changedRules: 房间只用原本的规则，而这一局改过规则。请还原修改，或到工作室制作这个游戏。
  notStored: 浏览器的存储空间已满或被禁用，无法记住这个房间。请不要关闭这个标签页。
  useHere: 改在这里用
  joinOne: 加入房间
  code: 房间代码
  next: 下一步
  notACode: 代码是九个英文字母或数字，例如 K7Q-M39-XFD。
  fromStudio: 要玩自己做的游戏，请到这里按“分享”：
  yours: 这个浏览器加入过的房间
  forget: 清除
  reallyForget: 确定永久清除？
  reallyForgetOwn: 不通知房里的人，直接清除？
  named: 房间 {code}
  goOnAs: 继续使用：
  someoneElse: 或以别人的身份加入
  name: 你的名字
  join: 加入
  whoSeesName: 只有房间里的人看得到。
  otherCode: 改用别的代码
  loading: 正在加载游戏…
  untitled: 工作室的游戏
  seats: 座位
  clock: 每人的时间
  minutes: '{minutes} 分钟'
  noClock: 不计时
  youDeal: 洗牌和发牌都由你的设备负责，所以它知道整副牌；你关掉页面时，游戏会暂停。其他人只会收到自己座位看得到的东西。
  youKnowDeal: 你的设备负责发牌，所以它知道整副牌；其他人的设备都不知道。
  openerKnowsDeal: 房主的设备负责发牌，所以它知道整副牌；其他人的设备都不知道。
  fingerprint: 这副牌的指纹：
  scanOrType: 扫描二维码，或到这个网址输入代码。
  link: 或发链接
  otherAddress: 打不开的话，改用这台电脑的另一个地址
  onlyHere: 只有这台电脑打得开这个网址。要让别的设备加入，请加上 --host 启动网站。
  invite: 邀请
  people: 房间里：{count} 人
  opener: 房主
  you: （你）
  away: 离线
  remove: 移出
  reallyRemove: 确定移出？
  lock: 锁上房间
  lockAbout: 上锁之前，知道代码的人都能加入，被你移出的人也一样。
  isLocked: 房间已上锁。
  computer: 电脑
  freeSeat: 空位
  sit: 坐这里
  stand: 改成观战
  toComputer: 交给电脑
  freeIt: 空出座位
  wantsRematch: 想再来一局
  sending: 发送中…
  fault: 游戏无法继续。
  isOver: 这一局已经结束。
  watching: 你正在观战。
  notYourTurn: 还没轮到你。
  stillSending: 你的上一步还在发送中。
  outOfIt: 你已经不在这个房间里
  oneSeat: 这个游戏只有一个座位，朋友只能观战。工作室的游戏要有 turn 函数，才会有更多座位。
  rematch: 再来一局
  replay: 用透视逐步重看
  resign: 认输
  reallyResign: 确定认输？
  end: 结束这一局
  reallyEnd: 确定替大家结束？
  close: 关闭房间
  reallyClose: 确定替大家关闭？
  leave: 离开房间
  reallyLeave: 确定离开？
  done: 完成
  earlier: 之前的对局：
  gameNumber: 第 {number} 局
  whoSees: 这个游戏为所有玩家画出同一张桌面。谁可以看？
  sampleTable: 试玩时的桌面
  tableIsSecret: 只有轮到的玩家。上面可能有手牌或其他秘密。
  tableIsPublic: 所有人随时都能看。上面没有秘密。
turn:
  waiting: 座位坐满就开始
  sitOrWatch: 选个座位，或在旁观战
  yours: 轮到你了
  theirs: 轮到 {name}
  computer: 轮到电脑
  anyone: 任何一位玩家都可以继续
  players: 正在等玩家
  free: '{seat} 号座位缺人'
ending:
  over: 这一局结束了
  won: '{name} 赢了'
  resigned: '{name} 认输'
  timedOut: '{name} 的时间用完了'
  left: '{name} 离开了'
  ended: 房主结束了这一局
  shared: '{names}共同获胜'
verdict:
  checking: 正在核对记录…
  true: ✓ 记录符合开局时的指纹，重放的结果也和这张桌面一样。
  otherDeal: 记录不符合开局时的指纹：房主的设备换过牌。
  otherTable: 重放记录的结果和你看到的桌面不同。房主的设备没按记录发牌，或是网站版本不同。
  unchecked: 你在结束后才加入，所以这台设备没有指纹可以核对记录。
  notLoaded: 无法核对记录。请检查网络，再刷新。
class:
  title: 连线上课
  about: 在任何一课或投影模式按“连线上课”，学生的画面就会跟着你，还可以投票计票。
  tryIt: 前往第一课
  teacher: 老师
  leads: 主持
  openerAway: 正在等老师的设备
  openerGone: 老师的设备已经离开一阵子，课程可能结束了。
  here: '{count} 人'
  join: 加入课堂
  students: 在线学生：{count}
  stuckCount: '{count} 人卡住'
  notFollowed: 学生会留在你刚才的位置。
  end: 下课
  reallyEnd: 确定下课？
  unfinished: 这个浏览器还有没下课的课堂。
  goOn: 继续 {code}
  new: 开新的课堂
  private: 只有你的设备收得到这些信息。不想让全班看到，请先冻结投影画面。
  nobody: 还没有人加入。
  isStuck: 卡住了
  isSlow: 已做 {minutes} 分钟，卡住了吗？
  otherPage: 其他页面
  withYou: 跟着你
  onTheirOwn: 自己看
  following: 正跟着老师
  comeBack: 回到课堂
  stuck: 我卡住了
  teacherSees: 只有老师看得到你在这个网站的哪一页，以及你是否卡住。
  leave: 离开课堂
  blocked: 连线上课需要浏览器的存储空间，但这里被禁用了。请在独立的标签页打开链接。
  predictionHeld: 已保存。等老师揭晓，就会看到答案。
  stopFollowing: 不再跟随
  hide:
    next: 隐藏下一步
    text: 隐藏课文
vote:
  title: 投票
  askPrediction: 请大家预测
  askMove: 问“走哪一步？”
  move: 走哪一步？
  arrow: 状态机接下来会走哪个箭头？
  predictFirst: 请先完成预测。
  notInTask: 做任务时，每个学生的牌局都不同。
  noMoves: 这里已经没有可以走的了，请先退回。
  answered: '{of} 人中有 {count} 人作答'
  show: 显示票数
  again: 讨论后再投一次
  second: 第二次投票
  playTruth: 揭晓答案
  playChoice: 按全班的选择走
  tie: 没有最高票，请点选要走的那一步。
  done: 收起
  cancel: 取消
  goBack: 回到出题的页面
  truth: 真正的结果
  played: 已按这样走
  yours: 你选的
  choose: 请选一个。
  counted: ✓ 已计入，还可以改。
  elsewhere: 全班正在投票。请按“回到课堂”作答。
relay:
  test: 测试我的中继站
  about: 它会用 40 人班级的负载测试这个网站的中继站，可能需要半分钟。请在学校的网络上测试。
  testing: 测试中…
  progress: 测试中……已连上 {devices} 台设备，共 {wanted} 台。
  works: ✓ 这台设备可以使用 {host}。它承受了 {devices} 台设备的班级，最后一个回答在 {ms} 毫秒内送达。
  unreachable: 连不上 {host}。请检查它的 WebSocket 端口和路径，以及这个网络是否屏蔽了该端口。
  refused: '{host} 有响应，但拒绝了这个网站。请检查网址里的账号和密码、这个账号能否使用 faceup/ 下的主题，以及服务器的连接数是否已满。'
  silent: '{host} 连得上，但没有转发消息。它必须允许 faceup/ 下的主题发送至少 120 kB 的消息。'
  crowded: '40 人的班级需要 41 条连接，但 {host} 只接受了 {devices} 条。请检查它的上限，以及是否有别的班正在使用。'
  slow: '在一个班级的负载下，{host} 丢失或延误了消息。它必须允许每台设备每秒发送五条消息。'
