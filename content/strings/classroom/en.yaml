teach:
  set: Tick lessons, and get a link
  mark: Drop the hand-ins, and get scores
  classes: One gradebook for each class, and a backup
set:
  title: Set homework
  core: Tick the core lessons
  none: Tick none
  due: Due date (optional)
  why: A “why?” question (optional)
  whyExample: Why does the order of the tests matter?
  tick: Tick at least one item, and the link appears here.
  link: 'Link for students (items: {count})'
  mark: Mark this homework
  keep: 'Bookmark the marking page: the homework is kept in its link, and nowhere else.'
  tooLong: This link has {length} characters, and Google Classroom takes only {most}. Shorten the text, or paste the link into the body of a post.
  lang: Programming language
  anyLang: "Each student's own choice"
  onlyLang: Count only answers in {lang}
  preview: Open “{title}” in a new tab
student:
  who: Who is working?
  class: Class
  seat: Seat number
  name: Name
  begin: That's me
  switch: Switch student
  correct: Correct my details
  known: 'Used this browser before:'
  claim: The work already done here without a name is mine
  blank: Fill in your class and your name.
  badSeat: A seat number is made of digits, such as 7.
  taken: Someone with those details already has work in this browser, so nothing was changed. If that is you, press Cancel, then Switch student.
  cancel: Cancel
  nameless: Some work here was done without a name.
  claimNow: It is mine
  doubt: The work here is that of {old}. Is {given} the same person?
  sameOne: 'Yes: move the work'
  anotherOne: 'No: start as someone else'
  removeSome: Remove a former student
  removeAbout: This deletes their name, work and projects from this browser, for good. Their file holds all of it, in case they come back.
  theirFile: Download their file
  reallyRemove: Really delete all their work?
homework:
  none: No homework is open. Follow the link from your teacher.
  left: 'Left to do: {count}'
  allDone: All done. Now hand it in.
  due: 'Due: {time}'
  toDo: To do
  gone: 'Items in this link that are not on this site, and do not count: {count}. If the homework is new, reload the page.'
  handIn: Hand in
  how: Send your teacher the file, or the code. Inside a chat program, where downloads fail, use the code. The code holds this homework alone; the file also holds all your other work, finished or not.
  file: Download my file
  code: Show my code
  codeLabel: Paste all of it, from FACEUP to END
  nameFirst: First say who you are, above.
  load: Bring work from another device
  loadHow: Load your own file or code. Work that you went on with there replaces its older copy here. Where you changed something on both devices, both changes are kept.
  merged: The work of {who} is merged into this browser.
  privacy: Your name and your work stay in this browser, where others who use it can see them. Nothing is sent anywhere. The file and the code hold your name and your answers.
  full: This browser's storage is full, so new work is kept only in this tab. Do the homework in this tab, and hand it in before you close it.
  blocked: This browser stores nothing, so this page holds your work. Keep it open, open each item from the list below, and hand in before you leave.
  damaged: Part of this link cannot be read, so its items, due date or question may be missing. Ask for the link again, whole.
  empty: There is no work of yours in this browser yet, so a hand-in would be empty.
  unfinished: 'Not done yet: {count}. You can hand in now, and again later.'
  lasting: 'A browser can erase your work: Safari does after about a week without a visit, and a private window does when it closes. Download your file to keep a copy.'
  twoAnswers: 'Your answers to the question differ. Both are kept: check above which one is in the box.'
  project: 'Your project: {title}'
  twoCopies: Two copies of “{name}” differ, and only you can say what to keep.
  chooseNow: Compare them
  isGame: '{name} is a game.'
  openInStudio: Open it in the studio
  whoseFile: This is the work of {who}, and you are signed in as {you}. Nothing is loaded yet.
  fileIsMine: 'That is me: add it to my work'
  switchTo: Switch to {who}
  onlyGames: Only open its games in the studio
  onlyLang: Write your code in {lang}. Code in another language does not count.
  saved: Saved work
  myLessons: My lessons and exercises
  myProjects: The games that I have made
  myGames: My saved games
intake:
  files: Drop files here, or choose them
  codes: Or paste codes
  read: Read the codes
  pasted: Pasted code
handIn:
  cutShort: It is cut short. Ask for it again, whole.
  otherKind: It is not a Face Up hand-in.
  newer: It is from a newer version. Reload this page, or update the site.
  tooBig: It is far larger than any hand-in, so it was not read.
  damaged: 'It is damaged: a part is missing or changed. Ask for it again.'
  unreadable: It cannot be opened. If it is a folder or a damaged zip, drop the files inside it.
  noCode: This row has no code that can be read. Ask for it again.
  noCodes: It has no hand-ins in it. If it is your roster, open it under Roster.
  repeats: It has the very same code as {other}, which counts once.
  isProject: This is a team's project. The teacher opens it under Teach, Mark a project.
  isBackup: This is a teacher's backup. It opens under Teach, My classes.
roster:
  title: Roster (optional)
  paste: Paste class, seat and name from a spreadsheet
  example: 3B, 1, Name
  file: Or open an Excel or CSV file
  count: 'Students on the roster: {count}'
  skipped: 'Left out, as they lack a seat or a name, or repeat a row: {rows}'
  empty: No students found. Say below which column holds the names.
  reading: Its {count} {count:column was|columns were} read like this. Correct any that is wrong.
  column: What column {number} holds
mark:
  title: Mark homework
  marking: 'Marking:'
  noLink: You came without a homework's link, so the homework that most hand-ins name is the one marked.
  handIns: Hand-ins
  working: Marking
  failed: Marking could not run. Reload the page, and give this again.
  scores: Scores
  count: 'Handed in: {count}.'
  export: Export CSV
  score: Score
  outOf: Out of
  notes: Notes
  notDone: ✗ Not done
  predictedRight: 'First prediction: {choice} (right).'
  predictedWrong: 'First prediction: {choice} (wrong).'
  replay: Replay the answer
  predictions: First predictions, the most missed first
  wrong: '{wrong} of {count} got it wrong'
  right: ✓ right
  honest: 'Each item done is one point; a wrong prediction costs nothing. Every answer is run again here, so editing a score into a file gains nothing. This does not stop copying: a student can hand in a friend''s answers, and times come from the student''s own clock.'
  notJudged: '? Not judged'
  codeFailed: 'The students'' code could not be run. Reload the page: the hand-ins stay.'
  notKept: This tab cannot store all of this, so a reload or a change of language would lose some. Export before you leave.
  exportXlsx: Export for Excel
  unlisted: 'For you to assign or remove: {count}.'
  giveTo: Give to {who}
  whose: Whose is the hand-in signed {who}?
  assign: Assign to…
  give: Assign
  remove: Remove
  dismiss: Dismiss
  clear: Clear all hand-ins
  reallyClear: Really clear them?
  read: 'Hand-ins read: {count}. The scores are below.'
  inTab: Hand-ins and the roster never leave this tab, and are gone when you close it.
  keptHere: Hand-ins, marks and classes stay in this browser, and are sent nowhere.
  missingCount: 'Missing: {count}.'
note:
  missing: Missing.
  late: Late.
  notListed: Not on the roster.
  signedAs: Signed as {who}.
  otherHomework: Handed in from another homework's link.
  notJudged: 'Not judged, since the code did not answer: {items}.'
  several: 'Handed in {count} {count:time|times}: the best of each item counts.'
  reworded: Answered the question as “{asked}”.
  otherLang: 'Right in another language, so not counted: {items}'
why:
  other: 'Another version of your answer:'
  earlier: 'You answered “{asked}” like this:'
  use: Use this answer
sheet:
  unreadable: It cannot be read as a spreadsheet. Save it as .xlsx or CSV, or copy its cells and paste them.
  notLoaded: The part that reads and writes spreadsheets could not be loaded. Check the connection, then reload the page.
role:
  class: Class
  seat: Seat
  name: Name
  other: Not used
aside:
  title: 'Set aside, and not counted: {count}'
  removed: You removed it.
  otherHomework: It is for another homework.
  putBack: Put it back
  count: Count it anyway
  countAll: Count all {count} anyway
classes:
  title: My classes
  lead: Each class gets one gradebook here, with every homework and project that you mark.
  ownComputer: Is this your own computer?
  keepAbout: Then it can keep your rosters and homework marks for the whole term. Anyone who uses this browser could see them, so do not keep them on a shared one.
  keepHere: Yes, keep my classes here
  toGradebooks: Gradebooks and backup
  add: Add a class, or students
  name: The name of this class
  keepRoster: Keep {count:this class|these classes}
  notKept: This browser's storage is full or blocked, so some of this is only in this tab. Save a backup under My classes, in this tab, before you close it.
  gradebook: Gradebook
  homework: Homework {number}
  total: Total
  missing: missing
  late: late
  unmarked: not marked yet
  nothingMarked: Nothing is marked for this class yet. Each homework or project that you mark in this browser becomes a column here.
  edit: Remove a student from {name}, or the class
  removeAbout: Their hand-ins stay until you delete each homework or project below, so their marks come back if you add them again.
  reallyRemove: Really remove?
  removeClass: Remove the whole class
  kept: Homework and projects kept here
  handedIn: 'Students who handed in: {count}'
  backup: Backup
  backupAbout: One file holds every class, hand-in and mark. A browser can erase its storage, so save one after marking. Restoring adds the file to what is here, and keeps it in this browser.
  saveBackup: Save a backup
  restore: Restore a backup
  restored: The backup is restored.
  partlyRestored: The backup is restored, but for {count} damaged {count:item|items} in it.
  notABackup: This is not a backup. Choose the file that “Save a backup” made.
  backupCutShort: This backup is cut short or damaged, so nothing was changed. Copy the file again.
  forget: Delete all classes and marks from this browser
  reallyForget: Really delete them all?
  otherLink: 'You have also marked these items under another link:'
  noDueDate: with no due date
  takeOver: 'It is the same homework: move it here'
  check: 'Some marks wait for a look from you:'
entry:
  title: Write a player for {game}
  group: Class tournament
tournament:
  about: For a tournament, each student writes a computer player for the game. When you mark, every player meets every other in your browser.
  ownGame: Or hold it at a game from a file, which needs turn and winner
  oneSeat: This game has only one seat, so its players cannot meet.
  title: 'Tournament: {game}'
  entries: '{count} {count:player|players} entered.'
  gamesAPair: Games for each pair
  start: Play the tournament
  stop: Stop
  progress: '{done} of {total} pairs'
  outdated: The players or the number of games have changed, so play it again.
  crash: The game's own code failed in some games, and those count as draws.
  legend: "A win earns a point, and a draw a share of one. The bar is the margin of error: where two bars overlap much, their order may be luck. The export above now has each student's points and place."
  standings: Standings
  place: Place
  points: Share of the points
  record: Won–drawn–lost
  faults: Lost {count} {count:game|games} by a fault.
  grid: Who beat whom
  gridLegend: Each cell has the games that its row won against its column, in bold if that is more. Press one to see those games.
  cell: '{one} against {other}: {wins} won, {draws} drawn, {losses} lost'
  pair: '{one} against {other}'
  won: '{names} won.'
  drawn: A draw.
  byFault: A fault by {names}.
  seats: 'In playing order: {names}.'
  random: Random moves
  replay: Replay its {moves} {moves:move|moves}
  pointsColumn: '{game}: tournament points (%)'
  placeColumn: '{game}: place'
  faultyEntries: '{count} of them failed the trial games. They play too, and lose each game in which they fail.'
answers:
  title: Model answers
  lead: For the teacher. Each is one right answer of many, and the site accepts any that works.
  prediction: 'Answer:'
  solution: Show a game that passes the task
  withheld: A student is signed in on this browser, so only the answers to their finished work are shown.
  mistake: 'The mistake:'
