teach:
  setProject: 任务说明和评分标准，一个链接搞定
  markProject: 试玩各组的游戏、评分，再放进游戏厅
panel:
  charts: 图表
  changes: 改了什么
rubric:
  plays: 能按自己写的规则玩到结束
  machine: 状态和箭头符合游戏逻辑
  code: 代码清晰：命名恰当、函数简短
  tests: 测试覆盖每个箭头，随机对局没有问题
  idea: 有自己的创意
  report: 报告讲清了设计取舍和遇到的困难
project:
  set: 布置项目
  mark: 批改项目
  usualTitle: 做一个游戏
  usualBrief: 两到三人一组，在工作室里做一个游戏。每组提交一个文件和一份报告。
  title: 标题
  brief: 任务说明
  rubric: 评分标准
  criterion: 第 {number} 项
  pointsFor: 第 {number} 项的分值
  removeCriterion: 删除第 {number} 项
  addCriterion: 添加一项
  total: 总分 {points}
  unsound: 每一项都要有名称，分值须是 1 到 {most} 的整数。
  link: 发给学生的链接
  toMarking: 批改这个项目
  keepLink: 所有内容都在链接里，请收藏本页。以后修改，已打的分数不会丢失。要布置另一个项目，请从“教师专区”重新进入。
  noLink: 请打开老师发的链接。如果你已经打开了，说明链接被截断了，请老师重发完整链接。
  team: 组员
  mates: 由一个人代表全组提交。还有谁和 {name} 一起做？
  mate: 组员 {number}
  addMate: 添加组员
  game: 游戏
  hasFault: 这个游戏的文件有错，老师将无法试玩。可以的话，请先到工作室改好。
  saveFile: 保存小组的文件
  toReport: 生成报告
  saved: “{game}”已保存，署名 {names}。请把这个文件交给老师。
  noGame: 这个浏览器里还没有你的作品。请到这里新建一个，或打开小组的游戏文件：
  noLinkMarking: 请通过项目的完整链接打开本页，或者直接放入文件，文件里带有评分标准。
  editRubric: 修改评分标准
  drop: 把各组的文件或整个 zip 拖到这里，或点此选择
  isHomework: 这是普通作业的文件，请到“教师专区”批改作业的地方打开。
  otherKind: 这不是小组的文件。请学生打开项目链接，点“保存小组的文件”。
  notKept: 这个浏览器的存储已满或被禁用。关闭标签页前请先导出成绩。
  teams: 各组
  views: 游戏的各个视图
  late: 迟交。
  forAnother: 这是另一个项目“{title}”的文件，已经归到那个项目里了。
  several: 提交了 {count} 次。
  markedEarlier: 分数是按另一次提交打的。
  inSeveral: 出现在 {count} 个组里，按最高分计。
  unmarked: 尚未评完。
  whichHandIn: 以哪一次提交为准
  outOfRange: 请给 0 到 {most} 分。
  comment: 评语
  nextTeam: 下一组
  removeTeam: 把这一组从列表中移除
  comparedWith: 对比对象
  beganAs: '{name}（它最初的样子）'
  changed: 新增 {added} 行，删除 {removed} 行。
  rows: 每名学生一行，共 {count} 行。加上名单，还能看出谁没交。
  keptHere: 提交的文件和分数会留在这个浏览器里，直到你清除为止。
  clear: 清除这个项目的批改
  reallyClear: 真的要删除所有分数吗？
  others: 这个浏览器里批改过的其他项目：
  overlaps: 和 {names} 那一组有重复的学生。
  points: 分值
  cutShort: 这个项目的链接被截断了。要修改，请打开完整的链接，或从批改页进入。
  setAnew: 改为布置新项目
  withFix: 你正在玩修正过的副本，提交的文件没有变。
  asHandedIn: 改玩提交的版本
  untitled: 未命名的游戏
  reading: 正在读取文件
  combine: 这是同一组
  separate: 重新分成不同的组
  takenOff: '{names} 那一组已从列表中移除，分数仍然保留。'
  markedTwice: 这一组有两套不同的分数。
  otherMarks: 这一组另外还有这套分数：{points}。
  keepAbove: 保留上面的分数
  useOther: 改用这一套
  oldScale: 评分之后，分值改过了。
  rescaled: 有 {count} 组评分时，“{name}”的分值是 {old}，现在是 {points}。在你选择之前，这些分数按原样计算，最多 {points} 分。
  scale: 按比例换算成满分 {points}
  cap: 不换算，但最多 {points} 分
  keepNumbers: 保持原来的分数
  removed: 已删除“{name}”。
  notCounted: “{name}”已不在评分标准里。它的分数仍然保留，但不计入。
  memberIs: '{signed} 算作 {who}。'
  memberLeftOut: '{signed} 不列入。'
arcade:
  title: 班级游戏厅
  lead: 这些游戏都是在工作室里做出来的。玩一玩、看看内部，或者改编成你自己的。
  empty: 全班做的游戏会展示在这里，大家都能玩。目前还没有游戏。
  by: 作者：{names}
  include: 把 {names} 的游戏放进游戏厅
  withNames: 显示学生姓名。网上任何人都能看到。
  pack: 下载勾选的游戏（{count}）
  packing: 正在逐个检查游戏…
  leftOut: '{names} 的游戏没有放进去。{why}'
  how: 先解压。在 GitHub 上你的副本中打开 content/games，选 Add file，再选 Upload files，网站就会多出“游戏厅”。要下架某个游戏，就在那里删掉它的两个文件。不显示姓名时，本页知道的名字都会从代码里去掉，但它不会知道昵称。
  crashes: 它会崩溃。{crash}
  needsNames: 去掉这些名字后，它就无法运行：{removed}。
  namesRemoved: 已从 {names} 的游戏中去掉：{removed}。
  make: 到工作室做一个游戏
  teachers: 老师看这里
  collect: 布置一个项目，收齐各组的文件。
  download: 在批改页勾选要展示的游戏，下载后解压。
  upload: 把文件上传到你自己网站的 content/games/ 文件夹。
