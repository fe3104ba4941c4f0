edit:
  atLine: 第 {line} 行：{cause}
  inFunction: 第 {line} 行（{name}）：{cause}
  undrawn: 先改好文件里的错误，才有东西可画。
  stalled: 游戏的代码没有回应，已经停下来了。是不是在创建或搜索非常大的数组或文本？
code:
  machine: machine
  gloss:
    guard: 这里指定了转移条件，由它决定箭头通不通。
    action: 这里指定了动作，由它改变 game。
file:
  verbatim: '{text}'
  tooLarge: 这个文件有 {kB} kB，游戏最多只能有 {most} kB。请缩短它，或改用循环产生很长的数组。
  notAGame: 这不是游戏文件。请选择工作室下载的 .py、.ts 或 .js 文件；它是纯文本，里面有“machine =”。
  notUtf8: 第 {line} 行读不出来，因为文件不是用 UTF-8 保存的。请改用 UTF-8 再存一次。
  import: 游戏只有一个文件，不能 import。请删掉这一行：text、button、random 等都能直接用。
  noMachine: '文件里没有 machine。请加上：const machine = { initial: ''playing'', states: { playing: {} } };'
  needsBraces: '{owner} 必须直接写在 { 和 } 之间，不能用函数或变量代替。'
  writeItOut: '请把 {owner} 的每一项都直接写成“名称: 值”。用 ... 或 [ ] 就画不出状态图。'
  twice: '{owner} 里的 {name} 写了两次，请只留一个。同一个事件有好几个箭头时，要放进 [ 和 ] 之间的数组。'
  unknownWord: '{owner} 里不能用 {name}。{advice}'
  allowedHere: 这里可以写：{allowed}。
  needsQuotes: 状态机里的名称要加引号，请写成 '{name}'。
  inlineCode: '状态机里不能直接写代码。请在下面写成函数，这里只写名称，例如 {word}: ''myFunction''。'
  needsText: '{word} 后面要接加了引号的名称或文本。'
  extraComma: 这个数组连续出现两个逗号，请删掉一个。
  stateName: '“{name}”不能当作状态的名称。请换一个，而且不要用 . * # 或 :。'
  eventName: “{name}”不能当作事件的名称。请换一个，而且不要用 * 或 :。这一手的值要写在按钮里。
  onlyFinal: '{name} 的 type 只能是 ''final''。游戏一次只在一个状态，其他要记的事请放进 game。'
  noStates: '状态机里没有状态。请加上：states: { playing: {} }。'
  noInitial: '状态机没有指定从哪里开始。请加上：initial: ''{name}''。'
  noSuchState: 找不到叫做 {name} 的状态。{advice}
  addState: 请把它加进 states，或改用：{known}。
  noSuchFunction: 找不到叫做 {name} 的函数。{advice}
  addFunction: 请在状态机下面加上：function {name}(game, value) { }
  missing: 文件里需要一个叫做 {name} 的函数。{how}
  noWayOut: '没有箭头离开 {name}，游戏走到这里就卡住了。请加一个箭头，或用 tags: ''over'' 让游戏在这里结束。'
  neverTried: 这个箭头永远轮不到，因为前面有个没有转移条件的箭头总会先走。请把这个提前，或者给那个加上转移条件。
  unheard: 没有任何箭头在等 {name} 这个事件。{advice}
  addArrow: '请在某个状态里加上：on: { {name}: … }'
  automaticLoop: 自动箭头绕个不停：{states}。其中一个要有会变成 false 的转移条件，或是改成等待事件。
  changesTop: 这里改到了 game 以外的 {name}，这样就无法倒退。请让 start() 返回它、放进 game。如果它是应该保持原样的数组或对象，请用 structuredClone(…) 复制一份再改。
  earlyChance: 函数外面没有乱数种子，每一局都会一模一样。请把它移进 start()。
  noPage: 游戏碰不到网页，所以不能用 {name}。请用 text(…) 显示，用 button(…) 或 number(…) 输入。
  badCall: '{name!} 不能接受 {given!}。{how}'
  badReturn: 它返回了 {given!}。{how}
  badValue: '{name!} 的写法不对。{how}'
  noSuchKey: game 里没有 {name} 可以隐藏。{advice}
  nothing: 空值
  notAList: show 返回了 {given!}，但它必须返回组件的数组，例如：return [text('Hello')];
  notAPart: show 的数组里有 {given!}，它不是组件。文本请放进 text(…)，扑克牌请放进 cards(…)。
  noGame: 这个函数里没有 game。转移条件和动作的第一个参数是 game，第二个才是这一步的值：function name(game, value)。你自己的函数则需要把 game 传进去。
  kitName: '{name} 是工作室自带的函数。想用这个名称作变量，请先在这里用 let 声明。'
  onePart: 即使只有一个组件，show 也要返回数组。请用 [ 和 ] 把 {name}(…) 括起来。
  oneName: 每个名称要有自己的引号。多个动作请写成数组：['first', 'second']。
  noSuchInitial: initial 是游戏开始时的状态，但没有叫 {name} 的状态。请从这些里面选：{known}。
  calledFrom: '{cause}这是从第 {caller} 行调用过来的，请检查那一行传了什么。'
  cannotKeep: "{path} 变成了 {given}，游戏存不了这种值。{advice}"
  inGame: 它是游戏的数据，请写 game.{name}。
  ownMisspelt: 没有地方用到 {name}。你是不是要写 {wanted}？
  needsBoolean: "{word} 只能是 true 或 false。"
  skipsEntry: "这个箭头回到 {name} 自己，所以不会执行 {name} 的 entry。要执行请加上 reenter: true；本来就不需要的话，请加上 reenter: false。"
  notAFunction: "{name} 必须是函数，但这里它不是。"
  notOneEach: game.{name} 不是数组。{how}
  speltAlike: 桌面上的 {event} 同时提供了 {one!} 和 {other!}，保存的记录分不出这两个。请改掉其中一个值。
  oneDelay: "after 只能有一个延迟（单位是毫秒）和它的箭头：{800: 'next'}。"
  badDelay: 延迟是 {least} 到 {most} 之间的整数，单位是毫秒，1000 就是一秒。要等更久，请改用按钮。
  afterIsTaken: 有延迟的游戏里，after 这个事件只由时间发送。请给这个事件换个名字。
  delayStays: "延迟只在进入状态时开始计时，所以它的箭头必须离开这个状态。想要重复，请把 target 设为 '{name}'，并加上 reenter。"
  leastAboveMost: least 是 {least}，most 是 {most}，这样什么都选不了。least 必须是较小的那个。
instead:
  states: 状态里面不能再有状态，请把里面的搬出来并排。
  initial: 只有状态机本身才有 initial，因为状态里面不能再有状态。请把里面的搬出来并排。
  after: 请把它放在状态里，和 on 并列。
  invoke: 棋谱无法重播它。请把那件事写成动作。
  context: 游戏的数据请由 start() 返回。
  cond: 请写 guard。
  entry: 请把它放进状态里；箭头用的是 actions。
kit:
  text: text('轮到你') 会显示一段文本。
  button: "button('拿 2 根', 'take', 2) 会发送事件 take，值是 2。值可以是数字或文本，也可以省略。最后加上 { key: 'left' }，按键或滑动也能按它。"
  cards: "cards(['AS', '10H', 'JOKER', '??']) 会显示扑克牌，'??' 是牌背。写成 cards(list, 'play')，点牌就会发送 play，值是那张牌在数组里的位置（从 0 算起）。写成 cards(list, 'play', { least: 1, most: 5 })，玩家可以选好几张，值是它们位置的数组。"
  grid: "grid(cells, 3, { press: 'mark' }) 把数组排成 3 列的棋盘。格子可以是 null、短文本、disc、piece、picture 或 tile。press 发送格子的编号，pressColumn 发送列的编号（都从 0 算起）；secondPress 是右键点击或长按。move 发送两个格子，例如 '4-7'；to 是一个函数，列出每一格可以走到哪里。colour 是棋盘的颜色，lines: true 会把棋子放在线的交叉点上。"
  disc: "disc(1) 是玩家 1 颜色的圆形棋子。一共有六位玩家的颜色，disc(0) 是空格。disc('black') 是任意颜色的纯色棋子。"
  piece: piece('K') 是一颗暗棋棋子：K、G、M、R、N、C 或 P，大写是红方，小写是黑方。'X' 是盖着的，'-' 是空格。
  dice: dice([3, 5]) 会显示骰子。写成 dice(list, 'keep')，按骰子就会送出 keep，值是它在数组里的位置（从 0 起算）。
  score: score('分数', 7) 会在标题下面显示一个值。
  number: "number('猜', 'guess', 1, 100) 请玩家输入 1 到 100 的整数，再用事件 guess 发送。"
  row: row(cards(hand), score('点数', 12)) 把几个组件并排。
  fromTo: const [from, to] = fromTo(value) 把棋盘的走法（例如 '4-7'）拆成两个数字。
  random: random(6) 会得到 0 到 5 的整数，结果由这一局的乱数种子决定。
  shuffle: shuffle(list) 直接把数组洗乱，并返回它。
  newDeck: newDeck() 会得到依序排好的 52 张牌，从 'AS' 到 'KC'。
  field: "field('猜', 'guess', ['0123', '4567']) 请玩家输入最多 40 个字的文本，再用事件 guess 发送。后面的例子供随机对局和电脑尝试，玩家看不到。"
  tile: "tile(8, { colour: 'orange' }) 是有颜色的格子。它也可以装一个数组的东西，其中的 disc 会变成角落的小棋子。owner 会加上某位玩家的色条，mark: true 会把它标出来。"
  picture: "picture('cat') 会显示这个名字的图片，图片在“图片”标签页画。它可以放在格子或 tile 里。"
  seats: seats(hands, player) 让其他玩家围着桌子坐，并显示各自有几张牌。第三个数组可以给每个人一句简短的说明。最后一组 cards 和它后面的东西会固定在下方。
  background: "background('navy') 设置整张桌子的颜色。颜色可以是名字，或 '#ff8800' 这样的色值。文字会自动变成黑色或白色。"
  sound: "玩家打开音效之后，桌面每次变化时只要有 sound('win') 就会播放。音效有 slide、clink、knock、win 和 lose。"
  lookAhead: 在 strategy 里，lookAhead(move) 会在游戏的副本上试走一步。结果有 game、moves、player（接下来轮到谁）、over 和 winner；里面的 moves 还可以再往下试。
own:
  title: title 是游戏的名称，要加引号。它上面的注释是游戏的简介。
  machine: machine 列出游戏的状态和箭头。
  start: 'start() 返回一开始的 game，是一个对象，例如 { points: 0 }。'
  show: show(game, player, state) 返回组件的数组，也就是那位玩家看得到的桌面。只有它提供的走法才能走。
  turn: turn(game) 返回轮到哪一位玩家，从 1 起算。
  winner: winner(game) 返回获胜玩家的编号；几个人共同获胜就返回他们编号的数组，平局返回 0。游戏结束后才会调用它。
  hidden: hidden 列出 game 里盖着的字段，例如 ['deck']。面板会遮住它们，电脑也不会偷看。
  tests: 'tests 是一个数组，每个测试像这样：{ name: ''会赢'', seed: 1, moves: ''take:2,take:3'', expect: { phase: ''won'' } }。'
  hiddenFromOthers: hiddenFromOthers 列出 game 里“每位玩家各一项”的数组，例如 ['hands']。第一项只有玩家 1 能知道，依此类推。
  pictures: pictures 存放你在“图片”标签页画的图，每一行是一串字母。
  strategy: strategy(game, moves, player) 是你自己的电脑玩家。它要返回 moves 里的其中一个，每一个都有 event 和 value。它拿到的 game 只有这个座位可以知道的内容。
told:
  begins: 游戏从“{to}”开始。
  leads: “{move}”让状态机来到“{to}”。
  stays: “{move}”之后，状态机仍在“{to}”。
  because: '{guard} 成立，所以状态机来到“{to}”。'
  goesOn: 状态机接着来到“{to}”。
  both: '{step}{status}'
  guardDecides: 这由转移条件 {guard} 决定。
  draw: 平手。
  over: 游戏结束。
turnOf:
  player: 轮到玩家 {player}。
  you: 轮到你了。
  computer: 轮到电脑。
winOf:
  player: 玩家 {player} 获胜。
  you: 你赢了。
  computer: 电脑赢了。
  shared: 玩家 {players} 共同获胜。
board:
  grid: 棋盘。用方向键在格子之间移动。
  cell: 第 {row} 列第 {column} 格：{holds}
  empty: 空格
  disc: 玩家 {player} 的棋子
  die: '{pips} 点的骰子'
  target: '{cell}。按下就走到这里'
  range: '{label}，{least} 到 {most}'
  computerFailed: 电脑没能走棋。后退一步再前进，可以让它重试。
  covered: 只有轮到的玩家看得到桌面。
  notForWatchers: 玩家可能有秘密，所以观战的人要等游戏结束才看得到桌面。
  gridWithSecondPress: 棋盘。用方向键在格子之间移动，按 Shift+F10 或菜单键相当于右键点击。
  timeUp: 时间到
  stone: '{colour}棋子'
  owner: 属于玩家 {player}
  marked: 有标记
  joker: 王牌
  confirm: 出 {count} 张
  choose: 选 {least} 到 {most} 张
  chooseExactly: 选 {least} 张
  cardCount: '{count} 张牌'
  computer: 电脑 {player}
  handOver: 只有玩家 {player} 可以看，其他人请回避。
  showMine: 我是玩家 {player}
  sound: 音效
  fullScreen: 全屏
  chosen: '{event}（{count} 张）'
  thinking: 电脑思考中…
label:
  always: 自动
  otherwise: 否则
  if: 若 {guard}
opening:
  easy:
    name: 对简单的电脑
    about: 你先走。它不太会往后想。
  hard:
    name: 对困难的电脑
    about: 你先走。它每步会想好几秒。
  computer:
    name: 和电脑对战
    about: 你先手。
test:
  differs: '{path} 应该是 {expected!}，实际是 {found!}。'
  notRefused: 测试预期会出错，但每一手都合法。
playtest:
  stuck: 游戏卡在 {state}（第 {line} 行）：还没结束，却没有合法的走法。请加一个箭头、放宽转移条件、在 show 里提供走法，或替状态加上 'over'。
  neverEnds: "这一局走完前 {moves} 步之后，随机再走 {most} 步也没有结束。还能到达标着 'over' 的状态吗？"
  crash: 当掉
  deadEnd: 死路
  endless: 不会结束
  played: 共 {games} 局、{moves} 手。
  howOften: '{games} 局中出现 {count} 局，找到最短的只要 {moves} 手。'
  clean: 没有当掉、没有死路，每一局都有结束。
  neverReached: 没有任何一局走到的状态：{states}。
  player: 玩家 {player}
  draw: 平手
  neverEndsAtAll: "从开局起随机走了 {most} 步，都没有结束。能到达标着 'over' 的状态吗？"
  inGames: '{games} 局中出现 {count} 局。'
  noExample: 在 {state}（第 {line} 行），随机对局输入的内容都不合法。请给 field 一个转移条件会接受的例子，或缩小 number 的范围。
slip:
  noReturn: 转移条件 {name} 没有 return，所以永远不成立。请在判断前面写上 return。
  assigns: 一个 = 是给变量赋值。要比较请写 ===。
  compares: 这一行比较完就把结果丢掉了。要赋值请写一个 =；要给出结果请写 return。
  chains: JavaScript 不能连写比较。请写成 a <= x && x < b。
  contains: 这里的 in 判断的是数组的下标，不是内容。请写 list.includes(x)。
  repeats: '* 不能用来重复数组。请写 Array(9).fill(0)。'
  fromEnd: 数组没有小于 0 的下标。要取最后一项，请写 list.at(-1)。
  tuple: JavaScript 没有 (a, b) 这种元组，只会留下 b。请写成数组 [a, b]；二维数组的格子则写 rows[a][b]。
  forIn: for … in 得到的是数组的下标（而且是字符串）。要取每一项，请写 for (const item of list)。
  uncalled: '{name} 是函数，所以这里永远成立。请调用它：{name}(game)。'
  divides: // 是注释的开头。要整除请写 Math.floor(a / b)。
  thirdInput: 状态机只会把 game 和这一步的值传给 {name}，所以第三个参数是空的。请另写一个 (game, value) 的函数来调用它。
  sharedFill: fill 会把同一个数组或对象放进每一格，改其中一个就全部跟着变。要各自独立，请写 {instead}。
  textAsNumber: 按钮传给这里的是像 '2' 这样的文本，却被当成数字用。在 JavaScript 里，1 + '2' 是 '12'，'2' === 2 是 false。请写 Number({name})。
cannotKeep:
  undefined: 是不是名称拼错，或数组已经空了？要表示“没有”，请存 null。
  number: 是不是拿不是数字的东西来计算，或用了 start() 没设置的字段？
  function: 是不是忘了加上调用用的 ( )？想让对象有方法，请用 class 来创建它。
  other: 只能存数字、文本、true、false、null、数组、对象、Map、Set，以及这个文件里的 class 创建的对象。
  hole: "{path} 是数组里的空位，什么都没放。Array(9) 只会生成空位，请写 Array(9).fill(null)；也检查一下下标有没有越界。"
  getter: "{path} 是 getter，游戏存不了普通对象上的 getter。请把它放进 class，或改用函数。"
  innerClass: "{path} 来自写在函数里面的 class。请把那个 class 移到函数外面。"
overLimit:
  letters: "{name} 收到了 {found} 个字符的文本，上限是 {most} 个。"
  items: "{name} 收到了有 {found} 项的数组，上限是 {most} 项。"
  number: "{name} 收到了 {found}，但那里的上限是 {most}。"
tableLimit:
  parts: 桌面超过了每个数组 {most} 个组件的上限。
  depth: 桌面上一层套一层的 row 超过了 {most} 层的上限。
  things: 桌面上的组件、牌和格子加起来，超过了 {most} 个的上限。
  moves: 桌面提供的走法超过了 {most} 种的上限。用棋盘的 to 可以减少走法。
picture:
  form: "pictures 要直接写出每个名字和它的每一行，例如 {'dot': ['.r.', 'rrr']}。“图片”标签页会替你写好。"
  tooLarge: 图片 {name} 太大了，最多 {most} 行、每行 {most} 个点。
  tooMany: 一个文件最多可以有 {most} 张图片，请删掉一些。
  badLetter: “{letter}”不代表任何颜色。图片里可以用的是：{allowed}
  uneven: '{name} 的这一行有 {found} 个点，第一行却有 {width} 个。请增减句点，让它们一样长。'
unknown:
  colour: 没有 {name} 这个颜色。{advice}
  sound: 没有 {name} 这个音效。{advice}
  key: 没有 {name} 这个按键。{advice}
  picture: 没有 {name} 这张图片。{advice}
known:
  colour: "请写 '#ff8800' 这样的色值，或是：{known}。"
  sound: 音效有：{known}。
  key: 请用一个字母或数字，或是：{known}。
  picture: 请到“图片”标签页，用这个名字画一张。
transitions:
  input: 这一步由玩家输入或挑选，之后才检查。
colour:
  black: 黑色
  grey: 灰色
  silver: 银色
  white: 白色
  cream: 米色
  tan: 木色
  brown: 棕色
  red: 红色
  orange: 橙色
  gold: 金色
  yellow: 黄色
  lime: 草绿色
  green: 绿色
  teal: 蓝绿色
  cyan: 浅蓝色
  blue: 蓝色
  navy: 深蓝色
  purple: 紫色
  pink: 粉红色
strategy:
  notAMove: strategy 返回了 {given!}，这不是现在能走的一步。请返回 moves 里的其中一项，例如 moves[0]。
  badLookAhead: lookAhead 收到的是 {given!}。请给它一步：moves 里的一项，或先前 lookAhead 结果的 moves 里的一项。
  onlyInStrategy: lookAhead 只能用在 strategy 和它调用的函数里。
  isNoGame: 这个文件有 strategy 但没有 machine，所以它是玩家，不是游戏。请把它贴在它要玩的游戏程序下方。
  gameFailsAhead: 策略往后试走到 {move!} 时，游戏本身的程序出错了。请运行随机对局，找出是哪一行。
  gameFails: 游戏本身的程序出错了。请运行随机对局，找出是哪一行。
  keepsNothing: 这里改了 {name}，可是策略不能把东西留到下一步。请在 strategy 里面创建这个变量，再传给需要它的函数。
match:
  needsTurnAndWinner: 电脑玩家需要知道轮到谁、谁赢了。请在游戏里加上 turn 和 winner 两个函数。
  stalled: 它的程序没有响应而被停止，所以算弃权。
level:
  easy: 简单
  medium: 中等
  hard: 困难
