site:
  name: 翻开规则
  tagline: 看游戏规则如何变成程序。
  needsScript: 游戏需要 JavaScript 才能运行，文字不受影响。
  updated: 网站有新版本了。
  reload: 加载新版
  notLoaded: 这个页面有一部分加载失败。请检查网络，然后刷新。
  tooOld: 这个浏览器太旧，游戏无法运行。请使用 Chrome 110、Safari 16.4、Firefox 115 或更新的版本。
list:
  comma: 、
number: '{value}'
close: 关闭
nav:
  site: 网站
  language: 语言
  learn: 学习
  play: 游玩
  menu: 菜单
  homework: 作业
  teach: 教学
  exercises: 练习
  odds: 概率实验室
  studio: 工作室
  arcade: 游戏厅
  room: 房间
  make: 创作
  join: 加入
  joinByCode: 输入代码加入
  myWork: 作业与存档
home:
  title: 每条规则都是代码，看它怎么运行。
  lead: 从你熟悉的游戏学编程。轮到你了：点桌上的一个按钮，看看是哪一行代码做了决定。
  start: 开始第一课
  open: 接着玩这一局
  leadOnBoard: 从棋盘和纸牌游戏学编程。轮到你了：翻开任何一颗绿色的棋子，看看刚才运行了哪些代码。
  returning: 欢迎回来！接着做：
  project: 我的游戏
  what: 学生在这里做什么
  read: 读真正游戏的代码
  readAbout: 一节节短课带你一步一步看规则怎么运行，再到练习里自己找错、自己写规则。
  make: 做一个自己的游戏
  makeAbout: 画出状态、写好规则、测试，再教电脑怎么玩。
  play: 边玩边看里面
  playAbout: 和电脑或朋友对战，改一条规则，看看会发生什么。
  whom: 适合谁
  whomAbout: 学过一学期左右编程的中学生，可以用 {languages}。Chromebook 或手机的浏览器就能用，不需要账号。
  time: 要多久
  timeAbout: 一课五到十分钟。三节课学会主要概念，再加六周，学生就能做出自己的游戏。
  teachers: 给老师
  teachersAbout: 教案、参考答案，还有在你的浏览器里自动批改的作业，完全免费。
  teach: 老师从这里开始
  homework: 我的作业
  homeworkDue: 我的作业（截止：{day}）
missing:
  title: 这个网址没有页面
  text: 链接可能不完整，或者页面已经移走了。
panel:
  table: 牌桌
  chart: 状态图
  transitions: 状态转移
  code: 执行路径
  data: 数据
  timeline: 时间线
  tabs: 面板
table:
  rules: 当前规则：
  loading: 正在加载游戏…
when:
  next: 接下来
  justNow: 刚才
  alone: 单独看这次调用
  source: 源代码
  notYet: 还没运行
status:
  legal: 可以：
  blocked: 不行：
  notReached: 轮不到：
  unknown: 还不知道：
transitions:
  waiting: 等待操作
  automatic: 自动继续
  veiled: 先预测
  earlierWins: 轮不到：会先走上面的箭头。
  secret: 取决于盖着的牌。
  noMove: 没有这种走法。
  showCode: 查看这个转移条件的代码
  moves: '{count} 种走法'
  more: 还有 {count} 个
  fewer: 收起
timeline:
  back: 上一步
  forward: 下一步
  play: 自动播放
  pause: 暂停
  stepSize: 每一步的大小
  by:
    state: 按状态
    move: 按操作
    line: 按行
  start: 开始
  stepOfMove: 状态 {step}
  move: 第几步
  xray: 透视
  xrayHint: 显示所有盖着的东西
chart:
  summary: 状态图。状态机当前处于“{state}”，箭头列在“状态转移”中。
  anyState: 任何状态
  showAll: 显示全部 {states} 个状态
  legend: 状态机在方形的状态等你操作，在圆角的状态则直接往下走。数字是最近这一步走过的顺序。点一下状态或箭头，可以看它的代码。
  word: 状态图
  now: 现在：{state}
code:
  nothingYet: 还没有运行任何代码。做个操作，或点“下一步”。
  secret: 这段代码会读取盖着的东西，打开“透视”才能查看。
  ran: 这一行已执行。
  backToJustNow: 返回“刚才”
  pass: 第 {pass} 轮：
  gloss:
    machine: 箭头按顺序检查，走第一个通的。
    guard: 转移条件：向规则询问这个箭头是否可走。
    action: 动作：让规则算出新的数据。
    own: 你自己写的函数。
    entry: 每次进入这个状态，都会执行 entry 的动作。
    exit: 每次离开这个状态，都会执行 exit 的动作。
    state: 一个状态，以及从它出发的箭头。
  passes: '{passes} 轮中的 {from}–{to}'
  route: 这一步的各个环节
  open: 展开 {name}
  cutShort: 这次调用太长，无法全部显示，这里只有开头的部分。
  returned: 它返回了
  lang: 编程语言
  noPython: 这一题没有 Python 版本，所以用 JavaScript。
  goToPass: 跳到第几轮
  typed: 含类型
data:
  legend: 状态机记住的全部数据，这一步改动的已标出。
  changed: 有改动
  new: 新增
  was: 原为
syntax:
  equal: === 判断“两边是否相等”，相当于 Python 或 C++ 的 ==。
  notEqual: '!== 判断“两边是否不等”，相当于 Python 或 C++ 的 !=。'
  spread: ... 把数组或对象的内容全部复制到新的里面。
  arrow: => 定义一个短函数：左边是输入，右边是结果。
  and: '&& 表示“并且”。左边为假时，右边不会执行。'
  or: '|| 表示“或者”。左边为真时，右边不会执行。'
  fallback: a ?? b 取 a；a 不存在时才取 b。
  add: a += b 把 b 加到 a 上。
  subtract: a -= b 从 a 中减去 b。
  increment: ++ 表示加一。
  decrement: -- 表示减一。
  remainder: a % b 是 a 除以 b 的余数。
  not: '! 表示“非”：把 true 和 false 互换。'
  const: const 给一个值起名字，之后不再更换。
  let: let 声明一个可以改变的变量。
  of: for (x of list) 依次取出每一项，相当于 Python 的 for x in list。
  while: 只要条件为真，while 就反复执行这一段。
  export: export 让其他文件也能使用这个函数。
  'null': null 表示“什么都没有”，相当于 Python 的 None。
  always: always 列出无需事件、状态机自动会走的箭头。
  guard: guard 是转移条件：满足它才能走这个箭头。
  actions: actions 是动作：走这个箭头时要修改哪些数据。
  target: target 是箭头指向的状态。
  assign: assign 把规则算出的结果保存为新的数据。
  typed: 冒号后面的 number 等词是类型，说明这里该放哪一种值。加上类型的 JavaScript 叫作 TypeScript。你自己的代码不必写类型。
refused:
  sentence: 不能“{move}”。{reason}
  noArrow: “{state}”没有对应这个操作的箭头。
  predictFirst: 请先做出预测。
  match: 正式对局结束前，不能透视，也不能悔棋。
  computersTurn: 现在轮到电脑。
  full: 这一局已达到记录的长度上限。内容都还在，请新开一局。
  notOffered: 这张牌桌没有这个选项。
error:
  tooLong: 这份记录有 {bytes} 字节，上限是 {most}。
  tooManyMoves: 这份记录有 {moves} 步，上限是 {most}。
  noEquals: “{text}”不是“键=值”的写法。请写成 game=blackjack 这样，中间用 & 分隔。
  version: 这个版本无法读取“v={version}”格式。可用：1。
  noGame: 记录中缺少“game”。请加上 game=，可用：{allowed}。
  unknownKey: 这个游戏没有“{key}”这个键。可用：{allowed}。
  repeatedKey: “{key}”出现了两次，第二次是“{value}”。每个键只能写一次。
  badValue: '{key} 不能是“{value}”。可用：{allowed}。'
  badNumber: '{key} 不能是“{value}”。请使用 {least} 到 {most} 的整数。'
  tooMany: '{key} 列出了“{value}”，但最多只能有 {seats} 个。'
  longName: '{key} 中的“{value}”太长，名字最多 {most} 个字符。'
  unknownMove: 第 {number} 步“{move}”不是这个游戏的操作。写法如：{allowed}。
  illegalMove: 第 {number} 步“{move}”不合规则。{reason}此时可以：{allowed}。
  moveAfterEnd: 第 {number} 步“{move}”不合规则。{reason}此时已没有其他可用的操作。
  otherGame: 这个命令只适用于 game={wanted}，不适用于“{game}”。
  badChanges: 无法读取 changes 里修改过的规则。链接可能被截断了，请重新索取完整的链接。
  changed: 这份记录用的是修改过的规则（{rules}）。这种代码只在浏览器里运行，请在网站上打开链接。
  cannotBegin: 游戏无法开始。{reason}
  noSuchRule: 这个游戏没有名为 {name} 的规则。
lesson:
  number: 第 {number} 课
  right: 答对了。
  notQuite: 不太对，状态机的答案是：{answer}。
  watch: 再看一次
  predictAgain: 把答案藏起来
  task: 你的任务
  resetTask: 重来
  myAnswer: 打开我的答案
  check: 检查
  done: 已完成
  passed: 成功了，真不错！
  notYet: 还没达成。
  hint: 给我提示
  anotherHint: 再来一个提示
  noMoreHints: 没有更多提示了
  notStored: 存储空间已满或被禁用，这个浏览器存不了你的进度。“作业”页会告诉你怎么照样提交。
  onward: 其他课程
  prev: ← 上一课
  next: 下一课 →
  trueFigure: 这张图画的是原来的规则，不是修改过的。
  changedRules: 这个任务要用原来的规则，但现在桌上的规则被改过了。
  trueRules: 改回原来的规则
  stages: 这一课的各个阶段
  back: 上一段
  continue: 继续
  howClose: 我做到哪里了？
  backToTask: 回到我的任务
  onTo: 下一课：{title}
  linkHeld: 你的链接里是另一局游戏，做完预测就会打开。
  textHidden: 课文可能透露答案，所以暂时隐藏。
  teachLive: 连线上课
  answer: 状态机的答案是：{answer}。
  otherAttempt: 打开我的另一次作答 {number}
  toHomework: 回到我的作业
play:
  new: 选择游戏
  rules: 规则
  score: 战绩
  saves: 存档
  share: 分享
  sound: 音效
  music: 音乐
  fold: 收起面板
  unfold: 展开面板
  match: 正式对局：重新洗牌，结束前不能透视，也不能悔棋
  inMatch: 正式对局
  lockedInMatch: 这是正式对局，结束前不能修改规则。想退出的话，请另选一个游戏。
  paste: 或粘贴链接、记录
  open: 打开
  cannotOpen: 这个链接无法打开。
  notLoaded: 游戏加载失败。请检查网络后刷新页面。
  salvaged: 下面是这一局仍然有效的部分。
  noMovesYet: 修改会立即生效。
  replays: 每改一项，这一局都会重放。目前 {moves} 步全部合法。
  stopsAt: 这一局现在只能走到第 {kept} 手（共 {moves} 手）。改回来，或之后按浏览器的“后退”就能恢复。
  seed: 随机种子
  newSeed: 重新洗牌
  seedAbout: 相同的种子，永远洗出相同的顺序。
  honesty: 同一台设备上的正式对局靠的是诚信：整副牌都在链接里。
  matchGoesOn: 这场正式对局还没结束，所以从最新的一手继续。
  movedElsewhere: 这场正式对局在另一个标签页有了新的进度，这里是最新的一手。
  clockRuns: 正式对局不会暂停计时：还剩 {time}。
  giveUp: 结束那场对局，打开我的链接
  paused: 这个窗口开着的时候，计时和电脑都会暂停。
  begunAnew: 已经开始新的一局。按浏览器的“后退”可以回到原来那一局。
  undoAll: 撤销这些修改
  friend: 和朋友玩
saves:
  name: 存档名称
  suggested: '{game}，第 {moves} 步'
  save: 保存这一局
  resume: 继续
  delete: 删除
  sure: 确定删除？
  none: 这个浏览器中还没有存档。
  failed: 无法保存：浏览器存储被禁用或已满。“分享”中的链接包含整局内容。
  damaged: 这个存档已损坏，无法打开。
  newer: 这个存档来自较新的版本，请刷新页面后再打开。
score:
  none: 还没有战绩，继续玩吧。
  round: 局
  replay: 回放 {number}
  earlier: 显示更早的
  finished: 已结束的对局：点日期可以回放
plot:
  summary: “{y}”随“{x}”变化的图，数字见下方表格。
share:
  link: 这一步的链接
  way:
    step: 这一步
    room: 全班同一局
    embed: 嵌入
    lesson: 做成一课
    charts: 图表
  present: 投影模式
  fullScreen: 全屏
  leave: 退出
  openFull: 在新标签页打开
  qr: 链接的二维码
  tooLongForQr: 链接太长，无法生成二维码。请直接发送链接。
  sameDeal: 打开这个链接的人，都会拿到同样的牌局
  fromStart: 从头开始，不含我走过的步骤
  snippet: 粘贴到学校平台的 HTML
  embedLink: 平台只要网址的话，用这个
copy:
  button: 复制
  done: 已复制。
  byHand: 已选中，请按 Ctrl+C 或长按复制。
map:
  lead: 一页一条规则，顺带学一个编程思想。时间不多的话，先学标有 ★ 的课。
  continue: 进入我的下一课
  progress: 已完成的课
  done: ✓ 已完成
  begun: 进行中
  core: 核心课程
  more: 拓展
  add-a-game: 把所学全部用上，就在工作室里
  typescript: 写给学过 Python 或 C++ 的人
  glossary: 每个术语一句话
  odds: 算出任何二十一点玩法的精确概率
glossary:
  title: 术语表
search:
  label: 搜索课程
  none: 没有找到，换个词试试。
  unavailable: 搜索功能加载失败，构建后的网站才能使用。
sheet:
  all: 可打印的规则单
  print: 打印
make:
  lead: 在 GitHub 上你的那份项目里，点 Add file → Create new file，新建下面两个文件。第二个文件请改成你自己的文字。
  title: 标题
  folder: 文件夹名称（英文字母）
  list: 最后，把这一行加到 content/site.yaml 的 lessons 里
  untitled: 我的一课
  rule: 用一句话写出规则。
  more: 想加上预测或任务，请看 docs/lessons.md。
  changed: 课程用的是原来的规则，请先还原修改过的规则。
edit:
  button: 编辑
  changed: 已修改
  reset: 还原
  dropped: '{why} 牌桌已改回原来的规则。'
  machineLoops: 规则改动后，状态机一直绕圈，停不下来。
  machineBreaks: 改动后的规则产生了游戏其他部分无法使用的数据。
  loading: 正在加载修改过的规则…
  notRun: 修改过的规则没有生效。{why}
  stalled: 代码一直没有响应，已被中止，所以没有判定对错。它是不是在创建或搜索非常大的数组或字符串？
  undrawn: 修改过的规则产生的内容，牌桌画不出来。请后退一步，或还原规则。
  tooMuch: 修改过的规则在桌上放了太多东西，显示不下。
  notLoaded: 运行代码的工具加载失败。请检查网络后刷新页面，内容都会保留。
  pythonNotFetched: 无法下载 Python。请检查网络后再试一次，你输入的内容都还在。
  noPython: 这台设备无法运行 Python。你仍然可以阅读和逐步查看所有内容，输入的内容也会保留。
say:
  midway: 这一步还没走完：有些动作已经执行，有些还没有。
changed:
  title: '{game}（规则已修改）'
  rules: 这不是原来的游戏，这些规则的代码被改过：{changed!}。实际运行的规则请看执行路径。
  gives: '{rule!} 返回 {result!}。'
  givesSince: '{rule!} 返回 {result!}，因为 {test!} 是 {verdict!}。'
stage:
  predict: 预测
  read: 阅读
  see: 观察
  change: 改一改
  task: 任务
offline:
  ready: ✓ 没有网络也能用了
  otherLanguage: 这台设备还没存下那个语言，请在有网络时开一次。
  python: 正在下载 Python（只需一次）
  pythonReady: 这台设备已经可以运行 Python。
owner:
  nobody: 尚未填姓名
  saving: 进度会存给：
  changed: 另一个标签页已经换人了。这一页的进度仍然会存给：
  follow: 改用目前的身份打开
  mine: 我的作业
flow:
  title: 流程图
  start: 开始
  end: 结束
  wait: 等待玩家操作
  yes: 是
  no: 否
  stuck: 没有箭头可走
figure:
  of: 图：{caption}
  save: '{caption}：下载 {kind}'
friend:
  title: 和朋友玩
  open: 开一个房间
  live: 开新的一局，每个人用自己的设备实时对战。
  noRooms: 这个网站没有中继站，所以不能开房间。
  getRooms: 老师可以怎么设置
  byLink: 用链接轮流玩
  send: 发送链接
  paste: 在这里粘贴朋友发回的链接
  change:
    computer: 电脑的座位会改由朋友来坐。
    seats: 会给朋友加一个座位。
    newGame: 会开始新的一局，你们每人一个座位。按浏览器的“后退”可以回到原来那一局。
  noSeats: 这个游戏不分座位，所以每走一手就换人。
  yourTurn: 你走完后，把链接发给朋友，或让朋友扫描
  honesty: 用链接玩时，每轮走完都会出现链接和二维码让你发出去。这要靠诚实：链接里有整副牌。
