teach:
  set: 勾選課程，取得連結
  mark: 放入作業檔，算出成績
  plans: 附常見的迷思概念
  worksheet: 一頁，可列印
set:
  title: 出作業
  core: 勾選核心課程
  none: 全部取消
  due: 繳交期限（可不填）
  why: 一題「為什麼？」（可不填）
  whyExample: 為什麼判斷的順序很重要？
  tick: 至少勾選一項，連結就會出現在這裡。
  link: 給學生的連結（{count} 項）
  mark: 批改這份作業
  keep: 請把批改頁加入書籤：作業內容只存在連結裡。
student:
  who: 是誰在做作業？
  class: 班級
  seat: 座號
  name: 姓名
  begin: 就是我
  switch: 換人使用
  correct: 修改我的資料
  known: 用過這個瀏覽器的人：
  claim: 這裡還沒署名的進度是我做的
  blank: 請填寫班級和姓名。
  badSeat: 座號請填數字，例如 7。
homework:
  none: 目前沒有作業。請打開老師給的連結。
  left: 還剩 {count} 項
  allDone: 都做完了，記得繳交。
  due: 期限：{time}
  toDo: 未開始
  gone: 連結裡有 {count} 項不在這個網站上，不列入計分。如果是剛出的作業，請重新整理。
  handIn: 繳交
  how: 把檔案或代碼交給老師，兩者內容相同。在聊天軟體裡下載不了檔案，請用代碼。
  file: 下載我的檔案
  code: 顯示我的代碼
  codeLabel: 從 FACEUP 到 END，整段貼上
  nameFirst: 請先在上面填寫你是誰。
  load: 帶入其他裝置上的進度
  loadHow: 載入你自己的檔案或代碼，會和這裡的進度合併，已經過關的都會保留。
  merged: 已把 {who} 的進度併入這個瀏覽器。
  notStored: 這個瀏覽器無法儲存資料，課程裡的進度不會傳到這一頁。請用一般的瀏覽器分頁開啟連結。
  privacy: 你的姓名和進度只存在這個瀏覽器裡，清除網站資料前都會留著，共用的人也看得到。網站不會傳送任何資料。檔案和代碼裡有你的姓名和所有答案。
intake:
  files: 把檔案拖到這裡，或按此選取
  codes: 或貼上代碼
  read: 讀取代碼
  pasted: 貼上的代碼
handIn:
  cutShort: 內容不完整，請重新取得完整的一份。
  otherKind: 這不是「翻開規則」的作業。
  newer: 它來自較新的版本。請重新整理，或更新網站。
  tooBig: 超過 2 MB，作業不會這麼大。
  damaged: 內容損毀，有缺漏或被改過。請重新取得。
  unreadable: 無法開啟。如果是資料夾，請改放裡面的檔案。
roster:
  title: 名單（可不填）
  paste: 從試算表貼上班級、座號、姓名
  example: 301, 1, 姓名
  file: 或開啟 CSV 檔
  count: 名單上有 {count} 人
  skipped: 這幾列缺少座號或姓名，已略過：{rows}
  empty: 找不到學生。每一列都要有座號和姓名。
  garbled: 這個檔案不是 UTF-8 文字。請複製儲存格貼到這裡，或另存成「CSV UTF-8」。
mark:
  title: 批改作業
  marking: 批改範圍：
  noLink: 你不是從作業的連結進來的，所以會以多數學生繳交的那份作業為準。
  handIns: 學生的作業
  working: 批改中
  failed: 無法批改。請重新整理，再放一次檔案。
  scores: 成績
  count: 已交 {count} 人，未交 {missing} 人。
  export: 匯出 CSV
  score: 得分
  outOf: 滿分
  notes: 備註
  notDone: ✗ 未完成
  predictedRight: 第一次預測：{choice}（對）。
  predictedWrong: 第一次預測：{choice}（錯）。
  replay: 重播作答
  predictions: 第一次預測（錯最多的在前）
  wrong: '{count} 人中有 {wrong} 人答錯'
  right: ✓ 正解
  honest: 每完成一項得一分，預測錯不扣分。每個答案都會在這裡重跑一次，竄改檔案裡的成績沒有用。但這防不了抄襲：學生可以交出同學的答案，時間也以學生的裝置為準。作業和名單不會離開這個分頁，關掉就消失。
  notJudged: ？未判定
note:
  missing: 未交。
  later: 交了 {count} 次，以最後一次為準（{source}）。
  late: 遲交。
  notListed: 不在名單上。
  signedAs: 署名是 {who}。
  otherHomework: 是從別份作業的連結繳交的。
  notJudged: 程式碼沒有回應，未判定：{items}。
