teach:
  set: 勾选课程，获得链接
  mark: 放入作业文件，算出成绩
  plans: 附常见误区
  worksheet: 一页，可打印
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
homework:
  none: 目前没有作业。请打开老师发的链接。
  left: 还剩 {count} 项
  allDone: 都做完了，记得提交。
  due: 截止：{time}
  toDo: 未开始
  gone: 链接里有 {count} 项不在这个网站上，不计分。如果是刚布置的作业，请刷新页面。
  handIn: 提交
  how: 把文件或提交码交给老师，两者内容相同。在聊天软件里下载不了文件，请用提交码。
  file: 下载我的文件
  code: 显示我的提交码
  codeLabel: 从 FACEUP 到 END，整段粘贴
  nameFirst: 请先在上面填写你是谁。
  load: 导入其他设备上的进度
  loadHow: 导入你自己的文件或提交码，会和这里的进度合并，已经通过的都会保留。
  merged: 已把 {who} 的进度合并到这个浏览器。
  notStored: 这个浏览器无法保存数据，课程里的进度不会传到这一页。请用普通的浏览器标签页打开链接。
  privacy: 你的姓名和进度只保存在这个浏览器里，清除网站数据前一直都在，共用的人也看得到。网站不会发送任何数据。文件和提交码里有你的姓名和全部答案。
intake:
  files: 把文件拖到这里，或点此选择
  codes: 或粘贴提交码
  read: 读取提交码
  pasted: 粘贴的提交码
handIn:
  cutShort: 内容不完整，请重新获取完整的一份。
  otherKind: 这不是“翻开规则”的作业。
  newer: 它来自较新的版本。请刷新页面，或更新网站。
  tooBig: 超过 2 MB，作业不会这么大。
  damaged: 内容已损坏，有缺失或被改动。请重新获取。
  unreadable: 无法打开。如果是文件夹，请改放里面的文件。
roster:
  title: 名单（可不填）
  paste: 从电子表格粘贴班级、座号、姓名
  example: 301, 1, 姓名
  file: 或打开 CSV 文件
  count: 名单上有 {count} 人
  skipped: 这几行缺少座号或姓名，已跳过：{rows}
  empty: 没有找到学生。每一行都要有座号和姓名。
  garbled: 这个文件不是 UTF-8 文本。请复制单元格粘贴到这里，或另存为“CSV UTF-8”。
mark:
  title: 批改作业
  marking: 批改范围：
  noLink: 你不是从作业链接进来的，所以会以多数学生提交的那份作业为准。
  handIns: 学生的作业
  working: 批改中
  failed: 无法批改。请刷新页面，再放一次文件。
  scores: 成绩
  count: 已交 {count} 人，未交 {missing} 人。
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
  honest: 每完成一项得一分，预测错不扣分。每个答案都会在这里重新运行，篡改文件里的成绩没有用。但这防不了抄袭：学生可以提交同学的答案，时间也以学生的设备为准。作业和名单不会离开这个标签页，关闭后即消失。
  notJudged: ？未判定
note:
  missing: 未交。
  later: 交了 {count} 次，以最后一次为准（{source}）。
  late: 迟交。
  notListed: 不在名单上。
  signedAs: 署名是 {who}。
  otherHomework: 是从另一份作业的链接提交的。
  notJudged: 代码没有响应，未判定：{items}。
