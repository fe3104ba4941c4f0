teach:
  set: 勾选课程，获得链接
  mark: 放入作业文件，算出成绩
  classes: 每个班一本成绩册，还能备份
set:
  title: 布置作业
  core: 勾选核心课程
  none: 全部取消
  due: 截止日期（可不填）
  why: 一道“为什么？”（可不填）
  whyExample: 为什么判断的顺序很重要？
  tick: 至少勾选一项，链接就会出现在这里。
  link: 给学生的链接（{count} 项）
  mark: 批改这份作业
  keep: 请收藏批改页：作业内容只保存在链接里。
  tooLong: 这个链接有 {length} 个字符，Google Classroom 只接受 {most} 个。请缩短文字，或把链接贴在帖子的正文里。
  lang: 编程语言
  anyLang: 由学生自己选
  onlyLang: 只计入用 {lang} 写的答案
  preview: 在新标签页打开“{title}”
student:
  who: 谁在做作业？
  class: 班级
  seat: 座号
  name: 姓名
  begin: 就是我
  switch: 切换学生
  correct: 修改我的信息
  known: 用过这个浏览器的人：
  claim: 这里还没署名的进度是我做的
  blank: 请填写班级和姓名。
  badSeat: 座号请填数字，例如 7。
  taken: 这个浏览器里已经有这位同学的进度，所以没有做任何修改。如果那就是你，请点“取消”，再点“切换学生”。
  cancel: 取消
  nameless: 这里有还没署名的进度。
  claimNow: 那是我做的
  doubt: 这里的进度属于 {old}。{given} 是同一个人吗？
  sameOne: 是，把进度搬过去
  anotherOne: 不是，换人开始
  removeSome: 移除不再使用的人
  removeAbout: 这会把他的姓名、进度和作品从这个浏览器永久删除。他的文件里有全部内容，以后需要时可以再加载。
  theirFile: 下载他的文件
  reallyRemove: 真的要删除他所有的进度吗？
homework:
  none: 目前没有作业。请打开老师发的链接。
  left: 还剩 {count} 项
  allDone: 都做完了，记得提交。
  due: 截止：{time}
  toDo: 待完成
  gone: 链接里有 {count} 项不在这个网站上，不计分。如果是刚布置的作业，请刷新页面。
  handIn: 提交
  how: 把文件或提交码交给老师。在聊天软件里下载不了文件，请用提交码。提交码只包含这份作业；文件还包含你其他的进度和没写完的程序。
  file: 下载我的文件
  code: 显示我的提交码
  codeLabel: 从 FACEUP 到 END，整段粘贴
  nameFirst: 请先在上面填写你是谁。
  load: 导入其他设备上的进度
  loadHow: 加载你自己的文件或提交码。在那边接着做的进度，会取代这里较旧的那一份；两边都改过的地方，两份修改都会保留。
  merged: 已把 {who} 的进度合并到这个浏览器。
  privacy: 你的姓名和进度只存在这个浏览器里，共用的人也看得到。网站不会发送任何数据。文件和提交码里有你的姓名和答案。
  full: 这个浏览器的存储空间满了，新的进度只会留在这个标签页。请在这个标签页做完，提交后再关掉。
  blocked: 这个浏览器无法保存数据，进度会暂存在这一页。请不要关掉，从下面的清单打开每一项，提交后再离开。
  damaged: 这个链接有一部分读不出来，项目、期限或问题可能有缺漏。请重新取得完整的链接。
  empty: 这个浏览器里还没有你的进度，现在提交会是空白的。
  unfinished: 还有 {count} 项没做完。可以先交，之后再交一次。
  lasting: 浏览器可能会清掉你的进度：Safari 大约一周没来就会清除，无痕窗口则是关掉就消失。请下载你的文件留一份备份。
  twoAnswers: 你对问题的回答有不同版本，两份都保留了。请到上面确认框里是你要的那一份。
  project: 你的项目：{title}
  twoCopies: “{name}”有两份不同的副本，保留哪些得由你决定。
  chooseNow: 并排比较
  isGame: '{name} 是一个游戏。'
  openInStudio: 在工作室打开
  whoseFile: 这是 {who} 的进度，而现在使用的人是 {you}，所以还没有加载。
  fileIsMine: 那就是我，并入我的进度
  switchTo: 切换为 {who}
  onlyGames: 只在工作室打开里面的游戏
  onlyLang: 请用 {lang} 写程序，其他语言的答案不计分。
  saved: 我的存档
  myLessons: 课程和练习
  myProjects: 我做的游戏
  myGames: 保存的对局
intake:
  files: 把文件拖到这里，或点此选择
  codes: 或粘贴提交码
  read: 读取提交码
  pasted: 粘贴的提交码
handIn:
  cutShort: 内容不完整，请重新获取完整的一份。
  otherKind: 这不是“翻开规则”的作业。
  newer: 它来自较新的版本。请刷新页面，或更新网站。
  tooBig: 它比任何作业都大得多，所以没有读取。
  damaged: 内容已损坏，有缺失或被改动。请重新获取。
  unreadable: 无法打开。如果是文件夹或损坏的压缩包，请改放里面的文件。
  noCode: 这一行没有读得出来的提交码，请重新取得。
  noCodes: 里面没有作业。如果这是名单，请在“名单”那一栏打开。
  repeats: 它的提交码和“{other}”完全相同，只算一次。
  isProject: 这是小组的项目文件。老师请到“教师专区”的“批改项目”中打开。
  isBackup: 这是老师的备份文件，请到“教师专区”的“我的班级”打开。
roster:
  title: 名单（可不填）
  paste: 从电子表格粘贴班级、座号、姓名
  example: 301, 1, 姓名
  file: 或打开 Excel、CSV 文件
  count: 名单上有 {count} 人
  skipped: 这几行缺少座号或姓名，或是重复，已略过：{rows}
  empty: 找不到学生。请在下面指定哪一列是姓名。
  reading: 名单的 {count} 列是这样读的，哪一列不对就直接改。
  column: 第 {number} 列的内容
mark:
  title: 批改作业
  marking: 批改范围：
  noLink: 你不是从作业链接进来的，所以会以多数学生提交的那份作业为准。
  handIns: 学生的作业
  working: 批改中
  failed: 无法批改。请刷新，再放一次。
  scores: 成绩
  count: 已交 {count} 人。
  export: 导出 CSV
  score: 得分
  outOf: 满分
  notes: 备注
  notDone: ✗ 未完成
  predictedRight: 第一次预测：{choice}（对）。
  predictedWrong: 第一次预测：{choice}（错）。
  replay: 回放作答
  predictions: 第一次预测（错得最多的在前）
  wrong: '{count} 人中有 {wrong} 人答错'
  right: ✓ 正确
  honest: 每完成一项得一分，预测错不扣分。每个答案都会在这里重新运行，篡改文件里的成绩没有用。但这防不了抄袭：学生可以提交同学的答案，时间也以学生的设备为准。
  notJudged: ？未判定
  codeFailed: 无法运行学生的程序。请刷新，作业不会不见。
  notKept: 这个标签页存不下全部内容，刷新或切换语言会丢失一部分。离开前请先导出。
  exportXlsx: 导出 Excel
  unlisted: 有 {count} 份要请你指定或移除。
  giveTo: 算给 {who}
  whose: 署名 {who} 的作业是谁的？
  assign: 指定给…
  give: 指定
  remove: 移除
  dismiss: 知道了
  clear: 清空所有作业
  reallyClear: 确定要清空？
  read: 已读取 {count} 份作业，成绩在下面。
  inTab: 作业和名单不会离开这个标签页，关闭后即消失。
  keptHere: 作业、成绩和班级都留在这个浏览器里，不会发送到任何地方。
  missingCount: 未交 {count} 人。
note:
  missing: 未交。
  late: 迟交。
  notListed: 不在名单上。
  signedAs: 署名是 {who}。
  otherHomework: 是从另一份作业的链接提交的。
  notJudged: 代码没有响应，未判定：{items}。
  several: 交了 {count} 次，每一项取最好的。
  reworded: 回答的题目是“{asked}”。
  otherLang: 用其他语言答对，因此不计分：{items}
why:
  other: 你的另一个版本：
  earlier: 你先前对“{asked}”的回答：
  use: 用这个回答
sheet:
  unreadable: 无法当成电子表格读取。请另存成 .xlsx 或 CSV，或复制单元格再粘贴。
  notLoaded: 处理电子表格的组件加载失败。请检查网络，再刷新。
role:
  class: 班级
  seat: 座号
  name: 姓名
  other: 不使用
aside:
  title: 暂不计分的作业：{count} 份
  removed: 你移除的。
  otherHomework: 这是另一份作业。
  putBack: 放回去
  count: 仍要计分
  countAll: 这 {count} 份都要计分
classes:
  title: 我的班级
  lead: 每个班级在这里有一本成绩册，收录你批改过的每份作业和项目。
  ownComputer: 这是你自己的电脑吗？
  keepAbout: 如果是，名单和作业成绩可以整个学期都留在这里。用这个浏览器的人都看得到，所以请不要留在公用电脑上。
  keepHere: 是，把我的班级留在这里
  toGradebooks: 成绩册与备份
  add: 添加班级或学生
  name: 这个班的名称
  keepRoster: 保留这份名单
  notKept: 这个浏览器的存储已满或被禁用，有些内容只留在这个标签页。关闭前，请在这个标签页到“我的班级”保存备份。
  gradebook: 成绩册
  homework: 作业 {number}
  total: 总分
  missing: 未交
  late: 迟交
  unmarked: 尚未评完
  nothingMarked: 这个班还没有批改过的作业。在这个浏览器批改的每份作业或项目，都会成为这里的一列。
  edit: 从 {name} 移除学生，或移除整个班
  removeAbout: 他们提交的文件会留到你在下面删除该份作业或项目为止，所以再加回名单，成绩就会回来。
  reallyRemove: 确定要移除吗？
  removeClass: 移除整个班
  kept: 留在这里的作业和项目
  handedIn: '{count} 人提交'
  backup: 备份
  backupAbout: 一个文件就包含所有班级、作业和成绩。浏览器可能会清除存储的数据，所以批改完请保存一份。恢复会把文件并入这里现有的内容，并留在这个浏览器里。
  saveBackup: 保存备份
  restore: 恢复备份
  restored: 备份已恢复。
  partlyRestored: 备份已恢复，但其中有 {count} 条数据损坏，无法读取。
  notABackup: 这不是备份文件。请选择“保存备份”生成的文件。
  backupCutShort: 这个备份文件不完整或已损坏，所以没有做任何修改。请重新复制一份。
  forget: 从这个浏览器删除所有班级和成绩
  reallyForget: 真的要全部删除吗？
  otherLink: 这些项目你也用另一个链接批改过：
  noDueDate: 没有截止日期的那一份
  takeOver: 是同一份作业，移到这里
  check: 有些分数需要你再看一下：
entry:
  title: 为“{game}”写一个玩家
  group: 班级锦标赛
tournament:
  about: 锦标赛的作业是每个学生为那个游戏写一个电脑玩家。批改时，每个玩家都会在你的浏览器里和其他玩家一一对战。
  ownGame: 或用游戏文件举办（文件里要有 turn 和 winner）
  oneSeat: 这个游戏只有一个座位，玩家无法对战。
  title: 锦标赛：{game}
  entries: 有 {count} 个玩家参赛。
  gamesAPair: 每一对的局数
  start: 开始比赛
  stop: 停止
  progress: '{done}／{total} 对'
  outdated: 参赛玩家或局数变了，请重新比赛。
  crash: 有些局因为游戏本身的程序出错，算作和局。
  legend: 赢一局得一分，和局平分。横条是误差范围：两条重叠很多时，名次先后可能只是运气。上方的导出文件现在会有每个学生的得分和名次。
  standings: 排名
  place: 名次
  points: 得分率
  record: 胜–和–负
  faults: 因为出错输了 {count} 局。
  grid: 谁赢了谁
  gridLegend: 每一格是左边的玩家赢了上方玩家几局，赢得比较多就是粗体。按一格可以看那几局。
  cell: '{one} 对 {other}：{wins} 胜 {draws} 和 {losses} 负'
  pair: '{one} 对 {other}'
  won: '{names} 获胜。'
  drawn: 和局。
  byFault: '{names} 出错。'
  seats: 出手顺序：{names}。
  random: 乱走的玩家
  replay: 重播这 {moves} 步
  pointsColumn: '{game}：锦标赛得分率（%）'
  placeColumn: '{game}：名次'
  faultyEntries: 其中 {count} 个在试玩时出错。它们照样参赛，出错的那几局算输。
answers:
  title: 参考答案
  lead: 供老师参考。每题只列出一种答案，其他行得通的答案，网站也都会算对。
  prediction: 答案：
  solution: 投影一局能完成任务的游戏
  withheld: 这个浏览器目前由学生使用，所以只显示他已完成项目的答案。
  mistake: 错在这里：
