panel:
  file: 文件
  play: 游戏
  draw: 编辑状态图
  tests: 测试
  playtest: 随机对局
  help: 帮助
  report: 报告
  pictures: 图片
  computer: 电脑
studio:
  title: 做一个游戏
  lead: 一个游戏就是一个不长的文件。画出状态，写好规则，再把链接发给朋友。
  projects: 我的作品
  startFrom: 从一个能玩的游戏开始
  published: 改编本站的游戏
  blank: 空白游戏
  blankAbout: 两个状态、一个按钮，剩下的由你来定。
  openFile: 打开文件
  kept: 作品边写边存，保存在这个浏览器里、页面顶部的名字下。要带走请下载。
  notOpened: 无法打开 {name}。{why}
  noProject: 这个浏览器里，你的名下没有这个作品。这个网址只能打开你自己的那一份；想把游戏发给别人，请点“分享”。
  cutShort: 读不出这个链接里的游戏。链接可能被截断了：请对方重发完整链接，或者改发游戏文件。
  linkTooLarge: 这个链接里的游戏超过了 {most} kB 的上限。
  untitled: 未命名游戏
  editor: 游戏的代码
  views: 工作室标签页
  undo: 撤销
  redo: 重做
  download: 下载
  notStored: 这个浏览器的存储已满或被禁用，无法保存你的作品。关闭标签页前请先下载。
  loading: 正在启动游戏…
  newGame: 新开一局
  againstComputer: 与电脑对战
  lastGood: 上一个能运行的版本
  stopsAt: 从第 {number} 步“{move}”起不再合法。{reason}等它重新合法，后面的步就会恢复。
  crashesAt: 第 {number} 步“{move}”会让游戏崩溃。这是走那一步之前的桌面。
  noSuchEvent: 没有箭头在等这个事件。
  problems: 文件里的问题
  warning: 提醒：
  goToLine: 跳到第 {line} 行
  console: console.log 输出的内容
  printedAt: 第 {move} 步，第 {line} 行
  printedFirst: 开局，第 {line} 行
  rules: 规则
  seeInside: 看看内部
  justPlay: 只玩游戏
  wholeFile: 完整文件
  remix: 改编
  playAgain: 再玩一局
  keys: Tab 可补全和缩进；先按 Esc 再按 Tab 可离开。
  deleted: 这个作品已在另一个标签页被删除。如果还想保留，在这里改动一下就会重新保存。
  fixIt: 帮我改
  lines: '{count} 行'
  more: 版本、合并和下载
  nothingLit: 文件能运行之后，执行过的代码就会再亮起来。
  toLessons: 先学怎么做
  toArcade: 看全班的作品
versions:
  title: 版本
  about: 编辑时每隔几分钟、以及每次大段删除之前，都会留一个版本。回到旧版时，现在的内容也会留作一个版本。
  keep: 立即保留这个版本
  restore: 回到这一版
  same: 和现在一样
  differs: 行数：+{more} −{fewer}
  otherDevice: 来自另一台设备
  lastRan: 上一个能运行的版本
  broken: 无法运行
  notKept: 这个浏览器的存储已满或被禁用，这个版本没有保留下来。要保留请下载游戏。
sharing:
  link: 包含整个游戏的链接
  withMoves: 打开时是桌上这一局，而不是新的一局
  tooLong: 这个链接有 {letters} 个字符，而二维码和有些聊天软件只容得下 {most} 个。可以贴在邮件或文档里；也可以改发文件，对方在工作室点“打开文件”即可。
  download: 下载文件
  copy: 打开的人得到的是游戏当前的副本，可以看内部、可以改编，但不会改动你的作品。
  lastGood: 文件有错，所以分享的是上一个能运行的版本。
  crashes: 随机对局时这个游戏出错了，朋友玩的时候也可能遇到。{crash}
draw:
  chart: 状态机的状态和箭头
  addState: 添加状态
  first: 起点
  last: 终点
  leads: 从 {from} 到 {to}
  joinFrom: 从 {state} 拉出新箭头
  joinTo: 现在点一下它要通向的状态。
  broken: 读不懂这个状态机。改好文件或者撤销，才能继续画。
  tooLarge: 这个状态机的状态和箭头超过 {most} 个，无法在图上编辑。请直接修改文件。
  howTitle: 编辑状态图就是在写代码
  howJoin: 要加箭头，就把状态旁的 ⊕ 拖到另一个状态上，或者先点 ⊕ 再点那个状态。在空白处松开，会同时新建一个状态。
  howChange: 点一下状态或箭头上的文字，就可以改名、修改或删除。
  legend: 箭头上写的是：事件 [转移条件] / 动作。带编号的箭头按顺序尝试。圆角的状态带有自动箭头。虚线是还没有测试走过的箭头。
  state: 状态
  name: 名称
  description: 给人看的说明（显示在状态图上）
  startsHere: 游戏从这里开始
  endsHere: 游戏在这里结束
  entry: 进入时的动作
  exit: 离开时的动作
  deleteState: 删除这个状态
  arrow: 箭头
  from: 从
  to: 到
  stays: （留在原地）
  event: 事件（留空表示自动）
  automatic: 自动
  needsButton: 要让玩家发出它，请在 show 里加上：
  guard: 转移条件：只有当……
  actions: 动作：改变什么
  writeIt: 去写 {name}
  turn: '{rivals} 个中第 {turn} 个尝试'
  earlier: 提前
  later: 推后
  deleteArrow: 删除这个箭头
  oneGuard: 一个箭头只能有一个转移条件，名称里不能有空格。要判断两件事，请在转移条件里用 && 连接。
  stateTaken: 已经有一个叫 {name} 的状态了，请换个名称。
  lastState: 状态机至少要有一个状态。
  needsEvent: 从任意状态出发的箭头必须有事件。
  badFunction: “{name}”不能用作函数名。请用字母和数字，以字母开头，并避开 if、new 这类保留字。
  nameTaken: '{name} 在游戏文件里已有别的含义，请换个名称。'
tests:
  keep: 存为测试
  name: 测试的名称
  usualName: 第 {moves} 步之后停在 {state}
  refusedName: “{move}”会被拒绝
  mustHold: 走完第 {moves} 步，哪些事应该始终成立？
  mustRefuse: 只要第 {moves} 步之后的“{move}”被拒绝，这个测试就通过。
  phase: 状态
  legal: 合法的走法
  write: 写入文件
  notAList: 要添加测试，tests 必须直接写在 [ 和 ] 之间。
  passing: 通过的测试：{passed}/{all}
  passed: 通过：
  failed: 失败：
  open: 逐步查看这个测试的对局
  how: 要添加测试，先玩到关键的时刻，再点“存为测试”。每次修改后，测试都会重新运行。
  taken: 测到的箭头：{taken}/{arrows}
  someUntested: 虚线箭头还没有测试走过。
  allTested: 每个箭头都有测试走过。
  untested: 还没有测试走过。
  broken: 改好文件里的错误，测试就会重新运行。
  idle: 它没有写预期结果，只检查了这些走法是否合法。
playtest:
  start: 开始随机对局
  stop: 停止
  about: 电脑会随机选合法的走法，最多玩 2,000 局，找出崩溃、死路和永远结束不了的对局，并统计游戏有多长、是否公平。随机对局期间你可以继续编辑。
  broken: 请先改好文件里的错误。
  old: 这次随机对局之后文件有改动，请重新运行。
  open: 逐步查看
  lengths: 一局有多少步
  wins: 谁赢
  noWinner: 想知道每个座位的胜率，请添加 winner(game) 函数。
  random: 这些对局都是随机走的；认真想赢的人会玩得不一样。
help:
  own: 你的文件要声明的内容
  word: 状态机里的关键字
  kit: 可以直接调用的函数
  try: 试一试
  tryPart: 试一试：{name}
  example: 可以修改的例子
word:
  initial: 游戏开始时所在的状态。
  states: 所有状态，各自写在自己的名称下。
  on: 等玩家走一步的箭头，各自写在事件名称下。写在状态机最外层时，它们从每个状态出发，target 前要加一个点：'.lost'。
  always: 不用等玩家就会走的箭头。从上往下试，走第一个转移条件放行的。
  entry: 每次进入这个状态时执行的动作。
  exit: 每次离开这个状态时执行的动作。
  tags: "tags: 'over' 表示游戏在这个状态结束。"
  description: 状态图上为这个状态显示的几个字。
  type: "type: 'final' 同样会结束游戏，而且之后不能再走任何一步。"
  guard: 一个函数 (game, value) 的名称；可以走这个箭头时，它返回 true。它上方的注释就是玩家看到的理由。
  actions: 一个会修改 game 的函数 (game, value) 的名称，或由多个名称组成的列表。
  target: 这个箭头通向的状态。不写则状态机留在原地。
  log: console.log(game) 会输出到编辑器下方，并注明是第几步、第几行。
  reenter: "写了 reenter: true，回到原状态的箭头就会再执行一次该状态的 exit 和 entry。"
  after: "after: { 800: 'next' } 会在进入这个状态 800 毫秒之后，自己走这个箭头。"
section:
  motive: 制作动机
  rules: 游戏规则
  chart: 状态图
  flowchart: 流程图
  tables: 状态与箭头一览
  code: 代码
  tests: 测试
  playtest: 随机对局结果
  pictures: 游戏画面
  difficulties: 遇到的困难
  learned: 收获与体会
  purpose: 制作目的
  division: 分工
  schedule: 进度安排
  references: 参考资料
report:
  word: 下载 Word 文档
  enough: 随机对局到此为止
  team: 组员姓名
  by: 组员：{team}
  how: 在下面的框里写你们自己的部分。这些文字会随项目保存，也会放进小组的文件。其余部分每次都根据游戏重新生成。
  keep: 拍照
  kept: ✓ 已拍
  keepAbout: 把这一刻的画面留给报告
  afterMove: 第 {move} 步之后
  atStart: 开局
  picture: 第 {number} 张图的说明
  noPictures: 还没有留下画面。玩到值得展示的时刻，再点“拍照”。
  pictureGone: 按现在的规则已经走不到“{caption}”。请删掉它，重新拍一张。
  motiveQuestion: 你们最初是在哪里接触到这个游戏或想法的？你们希望自己的版本有什么不同？
  rulesQuestion: 朋友开始玩之前，还需要知道什么？一个回合怎样进行？怎样算赢？
  difficultiesQuestion: 哪个错误花的时间最长？你们是怎样发现的？最终的原因是什么？
  learnedQuestion: 如果明天从头再做一遍，你们会有哪些不同的做法？为什么？
  chartLegend: 黑点是起点，双框是终点。游戏在方角的状态等待玩家；圆角的状态带有自动走的箭头。
  flowLegend: 同一个状态机，按步骤展开。菱形是转移条件，矩形是动作，平行四边形是等待玩家操作。
  tooLarge: 状态机太大，无法画出。
  state: 状态
  meaning: 含义
  role: 起点或终点
  entry: 进入时
  exit: 离开时
  from: 从
  event: 事件
  guard: 转移条件
  actions: 动作
  to: 到
  tested: 已测试
  test: 测试
  moves: 走法
  result: 结果
  passes: 通过
  noTests: 文件里还没有测试。
  noPlaytest: 还没有运行随机对局。
  purposeQuestion: 你们想做出什么、弄清楚什么？做到什么程度才算完成？
  divisionQuestion: 谁负责什么？每个人写一行。
  scheduleQuestion: 每一周计划做什么，实际完成了什么？每一周写一行。
  referencesQuestion: 规则、图片或想法来自哪里？每个来源写一行：作者、年份、标题，以及出版者或网址。
  waiting: 报告用的随机对局还在运行，你可以先写。想现在下载就先停止，报告会用到目前为止的结果。
opening:
  cutShort: 内容不完整，请重新获取完整的一份。
  newer: 它来自较新版本的网站，请刷新页面。
  isBackup: 这是老师的备份文件，请到“教师专区”的“我的班级”打开。
  noProjects: 这份作业文件里没有工作室的作品。其他进度请到“作业”页加载。
  related: 这和你的某个作品很像。如果是同一个游戏，请合并：它的修改会带进来，你的也会保留。
  mergeInto: 合并到“{name}”
  separately: 作为另一个作品打开
merging:
  button: 合并
  title: 合并另一份副本
  about: 把组员的修改，或你在另一台电脑上做的修改带进来。请选择那边“下载”保存的文件、小组的文件或作业文件。你现在的内容会留在“版本”里。
  chooseFile: 选择文件
  another: 再合并一个文件
  mergeThis: 合并“{name}”
  done: 完成
  nothingNew: 那个文件没有新的内容：它的修改比你的早，或者之前已经合并过了。
  replaced: 那个文件是在你的代码基础上改出来的，所以已经换成它的内容。
  merged: 你的修改和文件里的修改已经合在一起。请玩一局，确认它们能配合。
  resolved: 两份副本已经合成一份。请玩一局确认。
  waiting: 尚未合并完
  notYet: 这个游戏的另一份副本有些修改，还没并入你的代码。
  choose: 选择要保留哪些
  conflicts: 有 {count} 个地方，两份副本改到了同样几行。请选择保留哪一边，其他修改会自动合并。
  unknown: 看不出这两份副本哪一份更新。它们有 {count} 个地方不同，请选择保留哪一边。
  place: 第 {number} 处
  noLines: （这里没有内容）
  finish: 完成合并
  remaining: 还有 {count} 处要选
  bothKept: 两份副本都会留在“版本”里。
  compare: 仍然并排比较
  differences: 两份副本有 {count} 个地方不同，请选择保留哪一边。
  linesGone: 你原来的代码有 {count} 行因此被改掉或删掉。合并前的内容留在“版本”里。
  otherLang: 那个游戏是用 {lang} 写的，这个不是，所以无法合并。请改从项目列表打开它。
side:
  mine: 这个作品的
  theirs: 另一份副本的
  both: 两边都保留，一前一后
allOf:
  mine: 全部用这个作品的
  theirs: 全部用另一份副本的
essay:
  choose: 排成小论文的格式：前言、正文、结论、引注资料
  introduction: 壹、前言
  body: 贰、正文
  conclusion: 叁、结论
  references: 肆、引注资料
  numbers: 一 二 三 四 五 六 七 八
  section: '{number}、{name}'
seating:
  title: 座位
  person: 真人
  computer: 电脑
  about: 真人轮流使用这台设备。游戏如果有秘密，换人的时候桌面会先遮起来。
  needsPerson: 至少要有一个座位是真人。
  begin: 开始新的一局
pictures:
  about: 为棋子和格子画小图。每张图都以一行行的字母存在你的文件里，所以游戏仍然只有一个文件。
  name: 名字，例如 cat
  size: 大小（点数）
  add: 添加图片
  taken: 已经有叫 {name} 的东西了，请换个名字。
  pixels: 画布。用方向键移动，按 Enter 上色。
  colours: 颜色
  clear: 透明
  use: 在 show 里这样写：
  delete: 删除这张图片
sample:
  team: 示例小组（这份报告由模型撰写）
  caption: 两张牌翻开了，状态机停在 looking
  motive: 记忆翻牌一分钟就能讲完规则，来参观的人不用教也会玩。它还有拿火柴没有的东西：一段谁都不能动、大家只能看的时间。
  purpose: 我们想做一个陌生人不靠我们也能玩完的双人游戏。只要随机对局找不到问题，而且翻开的牌不能再翻，就算完成。
  division: 第一位组员：状态图和转移条件。 / 第二位组员：动作和测试。 / 第三位组员：桌面、图片和这份报告。
  schedule: 第 1、2 周：上课。 / 第 3 周：设计单和状态图。 / 第 4 周：翻牌和配对。暂停比计划的费时间。 / 第 5 周：结束、测试和配色。 / 第 6 周：报告。
  rules: 十六张牌扣在桌上，一共八对。轮到你就翻两张：一样就归你，还可以再翻一次；不一样就扣回去，换对方。最后对数多的人赢。
  difficulties: 一开始第二张牌根本看不到。一步一步看那一手才发现：状态机直接走到 comparing，在同一手就把两张牌扣回去了。我们加了 looking 这个状态，让它等 900 毫秒。
  learned: 等待也是一种状态。下次我们会先拿真的牌演一遍，把每个“能做的事不一样”的时刻都记下来。
  references: 记忆翻牌是传统纸牌游戏，又叫“对对碰”。 / 翻开规则，工作室的帮助：《暂停》《自己的外观》。
computer:
  level: 电脑的棋力
  about: 这个游戏用的是内置的电脑玩家。你可以自己写一个，在这里看它有多强。
  add: 加入策略
  stubComment: 你的电脑玩家。每一步都有 event 和 value，目前它只会随机挑一步。
  against: 对手
  games: 局数
  play: 开始对战
  progress: '{done}／{games} 局'
  done: 你的策略在 {games} 局里赢了 {wins} 局。
  how: 你的策略会和你选的对手对战，轮流先手。每次对战都用新的随机种子。
  legend: 圆点是胜率，横条是误差范围：20 次里有 19 次，真正的胜率会落在横条上。竖线是双方一样强时的位置。
  results: 策略的对战结果
  tally: '{wins} 胜 {draws} 和 {losses} 负'
  row: '{opponent}，{games} 局'
  old: （较早的程序）
  lostGames: 看看它输掉的局：
  lostGame: '{moves} 步'
  faults: 它因为出错而输了 {count} 局。
  gameCrashed: 游戏本身出错了，那一局算和局。
  why: 为什么这样走？
opponent:
  random: 乱走的对手
  computer: 内置玩家：{level}
  lesson: 这一课的对手
  version: 第 {number} 版（{time}）
comparison:
  better: 比较强
  worse: 比较弱
  unsure: 还分不出高下
