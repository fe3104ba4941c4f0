edit:
  title: 编辑 {name!}
  lead: 改一改，游戏就会按你的版本运行。链接和存档会带上你的修改，也会标明改过。
  label: 你的 {name!} 代码
  run: 运行我的版本
  startOver: 恢复初始代码
  line: 第 {line} 行：
  fault: '{where}{cause}'
  inLine: '{name!} 第 {line} 行：'
  inRule: '{name!}：'
  running: 运行中…
  myDraft: 打开我自己的草稿
  stops: 游戏停在第 {number} 步之前。{reason}
  myPass: 打开我过关的答案
  version: 打开我的另一个版本 {number}
sandbox:
  syntax: 这里不该出现“{near}”。看看它前面是不是少了括号、逗号或运算符。
  wideSign: “{near}”看起来没错，其实是全角字符、弯引号或长破折号。请切换到英文输入法、关闭智能标点后重新输入。
  unclosed: 这附近少了一个 {partner}：第 {other} 行的 {sign} 没有闭合。
  openQuote: 有一个引号没有配对。
  declaredTwice: '{name} 声明了两次。要修改它的值，第二次不用写 let 或 const。'
  import: 不需要 import，游戏的其他规则都可以直接用。
  noFunction: 必须有一个名为 {name} 的函数。
  tooLong: 代码超过 {letters} 个字符或 {lines} 行了，一条规则用不了这么多。
  unknownName: 找不到 {name}。{advice}
  tooEarly: '{name} 还没声明就被使用了。'
  constant: '{name} 是用 const 声明的，不能再改。请改用 let。'
  noValue: 你向一个不存在的东西取 {name}。是不是下标越界了？
  notAFunction: 这里用 ( ) 调用的东西不是函数，请检查名称。
  notAList: 这里要遍历的东西不是数组。
  recursion: 一层套一层的调用超过了约 {most} 层的上限。可能是函数不停地调用自己，也可能是太深了，需要改用循环。
  memory: 代码超过了 {most} MB 的内存上限。是不是有数组或字符串一直在变长？
  badCall: '{name!} 处理不了你传给它的内容。请检查参数的个数、顺序和种类。'
  threw: 代码因出错而停止：{text}
  noReturn: 函数什么都没返回（undefined）。可能是没执行到 return，也可能是返回了不存在的东西，比如拼错的字段。
  notOneOf: 返回了 {result!}，但只能是以下之一：{allowed}。
  wrongKind: 返回了 {result!}，但应该是{kind}。
  wrongPart: 返回的结果里，{path!} 是 {result!}，但应该是{kind}。
  python: 这一行看起来是 Python。JavaScript 的写法是：{instead}
  slow: 所有测试用例加起来，代码超过了 {steps} 步或调用其他规则 {ruleCalls} 次的上限。找找看哪个循环跑了太多轮。
  blank: ___ 是提示里的空格，请把它填上。
  unclosedHere: 这一行有一个 {sign} 没有闭合，请补上 {partner}。
  unopened: 这附近少了一个 {partner}：第 {other} 行的 {sign} 找不到开头。
  unopenedHere: 这一行有一个 {sign} 找不到开头。请在前面补上 {partner}，或删掉它。
  unevenBrackets: 代码里的 {sign} 比 {partner} 多。错误在这一行或它的上面。
  endsEarly: 代码在一条语句的中途就结束了。
  invisible: 这一行有一个看不见的字符（{sign}），常是复制粘贴时带进来的。请删掉它，或重新输入这一行。
  makeIt: 请检查拼写和大小写，或先用 let 声明。
  didYouMean: 你是不是要写 {name}？
  didYouMeanUnused: 你是不是要写 {name}？第 {madeAt} 行声明了它，却没有地方用到。
  misnamed: 没有地方用到 {name}，而第 {usedAt} 行在找 {wanted}。这里是不是该写 {wanted}？
  unsetKey: 没有任何地方给 {name} 赋值。{advice}
  noClock: 游戏没有时钟，所以不能用 {name}。请改成计算走了几手。
  async: 规则不会等待，所以不能用 async 或 await。请删掉它，把等待做成一个状态。
  hidesFunction: 这里的 {name} 是第 {madeAt} 行的变量，它遮住了函数 {name}。请给变量换个名称。
  frozen: 这里改到了不能修改的数组或对象。请用 structuredClone(…) 复制一份再改。
  sortOrder: 传给 sort 的函数必须返回数字，不能是 true 或 false。请写成 (a, b) => a - b。
  steps: 代码超过了每次调用 {most} 步的上限，在这里被中止。可能是循环永远不会结束，也可能是一手要做的事太多了。
  rolls: 代码超过了每次调用 {most} 个随机数的上限。是不是有循环在等一个永远不会出现的数？
  ruleCalls: 代码调用游戏的其他规则，超过了 {most} 次的上限。是不是有循环跑了太多轮？
  tooLarge: 数据写成文本后，超过了 {most} 个字符的上限。是不是有数组或字符串每一手都在变长？
  remembers: 答案会受之前的调用影响，因为函数外面的变量留着上一次的值。请把那个变量移到函数里面声明。
  remembersIn: "{name} 会把值留到下一次调用，所以之后的调用会得到不同的答案。请把它移到函数里面声明。"
  returnedNull: '{cause}'
kind:
  number: 数字
  boolean: 布尔值（true 或 false）
  string: 字符串
  list: 数组
  object: 对象
exercise:
  lead: 一步步看还只是旁观。这里轮到你动手改程序：自己写一条规则，或找出真实学生程序里的 bug。
  lesson: 这条规则的课
  check: 运行并检查
  passed: 每个用例都与正确的规则一致。
  smallest: 出错的最小用例
  wanted: 正确结果
  got: 你的结果
  open: 在牌桌上查看这个用例
  next: 下一步：{stage}
  arrange: 自己摆一局来试
  nextExercise: 下一题
stage:
  expose: 让它现形
  point: 找出那一行
  mend: 修好它
  order: 排好顺序
  write: 自己写
hunt:
  title: 找 bug
  expose: 桌上这个游戏有一个错误。玩到它出错，再与正确的对比。如果一直不出错，就在这里摆一局，让它现形。
  compare: 与正确的游戏对比
  same: 到目前为止，两边完全一样。接着玩，或换一种摆法。
  parted: 找到了！两边在这一步分道扬镳
  trueGame: ✓ 正确的游戏
  faultyGame: ✗ 有错的游戏
  allowed: 可以走“{move}”。
  findLine: 接着找出那一行
  point: 是哪一行的问题？“执行路径”里有当时的数值。
  rightLine: 没错，就是第 {line} 行。
  wrongLine: 第 {line} 行没有违反规则，再找找。
  mend: 修好这个函数，游戏就会按你的版本运行。
  toTable: 到桌上玩
  seeValues: 看变量的值
write:
  title: 写规则
  order: 按正确的顺序点击每一行，再点一次可以撤回。
  yours: 你的函数
  left: 还没放的代码
  remove: 撤回这一行
  up: 上移：{line}
  body: 这次从空白开始，用 TypeScript 或 JavaScript 都行。只要结果正确，怎么写都可以。
lesson:
  prev: ← 上一题
  next: 下一题 →
  onward: 其他练习
