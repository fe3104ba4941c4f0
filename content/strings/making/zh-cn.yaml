make:
  lesson: 做一个游戏
  exercise: 把规则做成状态机
  yourOwn: 你自己的游戏
  strategy: 教电脑玩游戏
judge:
  working: 正在试玩…
  passed: 完成了！你的游戏在 {games} 局里都和正确的版本完全一致。
  after: 找到的与正确版本不同的最短对局：{moves}。
  atStart: 还没走第一步，你的游戏就不一样了。
  differs: '{name}应该是 {wanted}，你的却是 {found}。'
  missing: 此时你的状态机在 {state}，却没有箭头接受这些走法：{moves}。它们应该是合法的。
  extra: 此时不该能走、却可以走的有：{moves}。
  nothing: 没有
  rolledApart: 两个游戏用到随机数的时机不同。请只在题目要求的地方掷骰子或洗牌。
  open: 把那一局摆上桌
  changed: 这次检查之后，你又改过文件。
  notHidden: 玩起来都对，但面板会泄露 {name}。请把它列进 hidden。
  testFails: 玩起来都对，但测试“{name}”没有通过。
  testIdle: 测试“{name}”什么都没检查，所以不可能失败。请写出应该成立的内容。
  untested: 玩起来都对，但还有 {count} 个箭头没有测试走过。“测试”标签页会标出它们。
  unoffered: 这些走法此时应该合法，但你的 show 没有提供：{moves}。
  shouldEnd: 游戏此时应该结束了，你的却还在继续。
  shouldGoOn: 游戏此时应该继续，你的却结束了。
  noWinner: 结果应该是：{wanted}。但你还没有写 winner(game) 函数。
  shouldGo: '{name} 应该去掉，你的游戏却还留着它。'
  key: '{name!}'
  tally: '{games} 局里赢 {wins} 局、和 {draws} 局、输 {losses} 局。'
  playsWell: 过关了。
  needsWins: 要赢 {wins} 局才算过关。
  tooManyLosses: 最多只能输 {losses} 局。
  enter: 派这个玩家参赛
  entered: 这就是你的参赛玩家了。它和乱走的对手试了几局，没有出错；不过局数太少，还看不出强弱。
  notEntered: 这个玩家会出错，所以作业还不算完成。修好之后再参赛一次。
fact:
  state: 状态
  turn: 轮到的人
  winner: 获胜方
  table: 桌上的东西
entry:
  about: 你的玩家会和班上每一个玩家对战。它就是旁边文件里的 strategy 函数。
  step1: 修改文件最后面的 strategy 函数，到“电脑”标签页试试看。
  step2: 按“派这个玩家参赛”。每次改得更好，就再按一次。
  step3: 提交作业。
  rules: 比赛用的是老师那份规则。你的玩家只看得到自己座位可以知道的内容，也不能把东西留到下一步。出错或跑太久，那一局就算输。
  differs: 你派出的玩家和现在这份程序不一样。
  showEntered: 显示我派出的那一份
  file: 或者用玩家文件参赛（JavaScript 或 Python）
  toHomework: 回到作业
  noGame: 这里没有这个游戏。请再打开一次老师给的作业链接。
  otherLang: 你参赛的玩家是用 {lang} 写的，在上面切换语言就看得到。
