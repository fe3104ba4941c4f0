site:
  name: Face Up
  tagline: See how a game's rules become a program.
  needsScript: The game needs JavaScript. The text reads without it.
  updated: A new version of the site is ready.
  reload: Load it
  notLoaded: Part of this page could not be loaded. Check the connection, then reload it.
  tooOld: This browser is too old for the games. They need Chrome 110, Safari 16.4, Firefox 115 or later.
list:
  comma: ', '
number: '{value}'
close: Close
nav:
  site: Site
  language: Language
  learn: Learn
  play: Play
  menu: Menu
  homework: Homework
  teach: Teach
  exercises: Exercises
  odds: Odds lab
  studio: Studio
  arcade: Arcade
  room: Rooms
  make: Make
  join: Join
  joinByCode: Join by code
  myWork: Homework and saved work
home:
  title: Every rule is a line of code. Watch it run.
  lead: 'Learn programming from games that you already know. Your move: press a button on the table, and see the code that decides it.'
  start: Start the first lesson
  open: Open this game
  leadOnBoard: 'Learn programming from board and card games. Your move: turn over any green piece, and see the code that ran.'
  returning: 'Welcome back. Go on with:'
  project: My game
  what: What a student does here
  read: Read the code of real games
  readAbout: Short lessons step through each rule as it runs. In the exercises, you hunt a bug or write the rule yourself.
  make: Make a game of your own
  makeAbout: Draw its states, write its rules, test it, and teach the computer to play it.
  play: Play, and look inside
  playAbout: Play the computer or a friend, change a rule, and see what happens.
  whom: For whom
  whomAbout: Secondary students with about a term of programming, in {languages}. It runs in a browser, on a Chromebook or a phone, with no account.
  time: How long
  timeAbout: A lesson takes five to ten minutes. Three periods teach the main ideas, and six weeks more end in a game of the students' own.
  teachers: For teachers
  teachersAbout: Lesson plans, model answers, and homework that is marked in your browser. It is free.
  teach: Try it as a teacher
  homework: My homework
  homeworkDue: My homework, due {day}
missing:
  title: There is no page at this address
  text: The link may be cut short, or the page may have moved.
panel:
  table: Table
  chart: State chart
  transitions: Transitions
  code: Code path
  data: Data
  timeline: Timeline
  tabs: Panels
table:
  rules: 'Rules in force:'
  loading: Loading the game…
when:
  next: Next
  justNow: Just now
  alone: This call alone
  source: As written
  notYet: Not run yet
status:
  legal: 'Legal:'
  blocked: 'Blocked:'
  notReached: 'Not reached:'
  unknown: 'Not known yet:'
transitions:
  waiting: waits for a move
  automatic: goes on by itself
  veiled: predict first
  earlierWins: 'Not reached: an arrow above is taken first.'
  secret: Depends on something face down.
  noMove: No such move.
  showCode: Show this guard's code
  moves: '{count} {count:move|moves}'
  more: + {count} more
  fewer: Fewer
timeline:
  back: Step back
  forward: Step forward
  play: Play through
  pause: Pause
  stepSize: Size of a step
  by:
    state: by state
    move: by move
    line: by line
  start: Start
  stepOfMove: state {step}
  move: Move
  xray: X-ray
  xrayHint: Show everything that is face down
chart:
  summary: State chart. The machine is in “{state}”. Its arrows are listed under Transitions.
  anyState: Any state
  showAll: Show all {states} {states:state|states}
  legend: The machine waits for a move in a square state, and passes straight through a round one. The numbers follow the latest move. Press a state or an arrow to see its code.
  word: chart
  now: 'Now: {state}'
code:
  nothingYet: No code has run yet. Make a move, or step forward.
  secret: This code reads something face down. Turn on X-ray to see inside.
  ran: This line ran.
  backToJustNow: Back to “Just now”
  pass: 'Pass {pass}:'
  gloss:
    machine: The arrows are tried in order; the first open one is taken.
    guard: 'A guard: it asks a rule whether the arrow is open.'
    action: 'An action: it asks a rule for the new data.'
    own: A function of your own.
    entry: Entry actions run whenever the machine comes into this state.
    exit: Exit actions run whenever the machine leaves this state.
    state: One state, and the arrows that leave it.
  passes: '{from}–{to} of {passes}'
  route: The steps of this move
  open: Open {name}
  cutShort: This call ran for too long to show it all, so only its start is here.
  returned: It returned
  lang: Programming language
  noPython: This one has no Python version, so it is in JavaScript.
  goToPass: Go to pass number
  typed: with types
data:
  legend: All that the machine remembers. What this step changed is marked.
  changed: changed
  new: new
  was: was
syntax:
  equal: === asks “are these equal?”, like == in Python or C++.
  notEqual: '!== asks “are these different?”, like != in Python or C++.'
  spread: ... copies everything from a list or object into a new one.
  arrow: '=> makes a short function: inputs on the left, result on the right.'
  and: '&& means “and”. If the left is false, the right never runs.'
  or: '|| means “or”. If the left is true, the right never runs.'
  fallback: a ?? b is a, or b when a is missing.
  add: a += b adds b to a.
  subtract: a -= b takes b away from a.
  increment: ++ adds one.
  decrement: -- takes one away.
  remainder: a % b is what is left when a is divided by b.
  not: '! means “not”: it turns true into false and false into true.'
  const: const names a value that will not be replaced.
  let: let makes a variable that can change.
  of: for (x of list) takes each item in turn, like Python's for x in list.
  while: while repeats its block for as long as the condition is true.
  export: export lets other files use this function.
  'null': null means “nothing here”, like None in Python.
  always: always lists arrows that the machine takes by itself, with no event.
  guard: guard names the test that must pass for this arrow to be taken.
  actions: actions name what changes in the data as the arrow is taken.
  target: target is the state that the arrow leads to.
  assign: assign stores the rule's result as the machine's new data.
  typed: After a colon, a type such as number says what kind of value belongs there. JavaScript with types is called TypeScript. Your own code needs none.
refused:
  sentence: “{move}” is blocked. {reason}
  noArrow: No arrow leaves “{state}” for it.
  predictFirst: Make your prediction first.
  match: In a match there is no X-ray and no taking back until the game is over.
  computersTurn: It is the computer's turn.
  full: This game is as long as a record can be. It is kept whole; start a new one to go on.
  notOffered: This table does not offer it.
error:
  tooLong: The record has {bytes} {bytes:byte|bytes}. The most is {most}.
  tooManyMoves: The record has {moves} {moves:move|moves}. The most is {most}.
  noEquals: '"{text}" is not a key and a value. Write key=value, such as game=blackjack, with & between them.'
  version: '"v={version}" is a format that this release cannot read. Allowed: 1.'
  noGame: 'The record has no "game". Add game= with one of: {allowed}.'
  unknownKey: '"{key}" is not a key of this game. Allowed: {allowed}.'
  repeatedKey: '"{key}" is given twice, the second time as "{value}". Each key may appear once.'
  badValue: '"{value}" is not a value for {key}. Allowed: {allowed}.'
  badNumber: '"{value}" is not a value for {key}. Allowed: a whole number from {least} to {most}.'
  tooMany: '{key} lists "{value}", but there is room for {seats}.'
  longName: '"{value}" in {key} is too long. A name has at most {most} {most:character|characters}.'
  unknownMove: 'Move {number}, "{move}", is not a move of this game. Moves look like: {allowed}.'
  illegalMove: 'Move {number}, "{move}", is not legal. {reason} Allowed there: {allowed}.'
  moveAfterEnd: Move {number}, "{move}", is not legal. {reason} No other move is allowed there.
  otherGame: This command is for game={wanted}, not "{game}".
  badChanges: 'The changed rules in "changes" cannot be read. The link may be cut short: ask for it again, whole.'
  changed: 'This record plays by changed rules ({rules}). Such code runs only in the browser: open the link on the site.'
  cannotBegin: The game cannot begin. {reason}
  noSuchRule: This game has no rule called {name}.
lesson:
  number: lesson {number}
  right: Right.
  notQuite: 'Not quite. The machine says: {answer}.'
  watch: Watch it again
  predictAgain: Hide the answer
  task: Your task
  resetTask: Start over
  myAnswer: Open my answer
  check: Check
  done: Done
  passed: That does it. Well done.
  notYet: Not yet.
  hint: Give me a hint
  anotherHint: Another hint
  noMoreHints: No more hints
  notStored: This browser cannot store your work, as its storage is full or blocked. The Homework page tells how to hand it in all the same.
  onward: Other lessons
  prev: ← Previous
  next: Next →
  trueFigure: This figure shows the usual rules, not the changed ones.
  changedRules: The task is about the usual rules, and this table plays by changed ones.
  trueRules: Play it by the usual rules
  stages: The stages of this lesson
  back: Back
  continue: Continue
  howClose: How am I doing?
  backToTask: Back to my task
  onTo: 'Next: {title}'
  linkHeld: Your link holds another game. It opens once you have made your prediction.
  textHidden: The text is hidden for now, since it could give an answer away.
  teachLive: Teach live
  answer: 'The machine says: {answer}.'
  otherAttempt: Open my other attempt {number}
  toHomework: Back to my homework
play:
  new: Choose a game
  rules: Rules
  score: Score
  saves: Saves
  share: Share
  sound: Sound
  music: Music
  fold: Hide panels
  unfold: Show panels
  match: 'A match: a new deal, with no X-ray and no taking back until the game is over'
  inMatch: Match
  lockedInMatch: This is a match, so its rules stay as they are until the game is over. Choose another game to leave it.
  paste: Or paste a link or a record
  open: Open
  cannotOpen: This link cannot be opened.
  notLoaded: The game could not be loaded. Check the connection, then reload the page.
  salvaged: Here is the game as far as it is good.
  noMovesYet: Changes take effect at once.
  replays: The game replays under each change. All its moves ({moves}) are legal.
  stopsAt: The game now stops after move {kept} of {moves}. Undo the change, or later press the browser's Back, to get the rest back.
  seed: Seed
  newSeed: Shuffle anew
  seedAbout: The same seed always shuffles the same way.
  honesty: 'On one device a match rests on honesty: its link holds the whole deal.'
  matchGoesOn: This match is under way, so it goes on from its latest move.
  movedElsewhere: This match has moved on in another tab. Here is its latest move.
  clockRuns: 'A match does not pause: {time} left.'
  giveUp: End that match, and open my link
  paused: The clocks and the computer wait while this is open.
  begunAnew: A new game has begun. The browser's Back has the old one.
  undoAll: Undo these changes
  friend: Play a friend
saves:
  name: Name of the save
  suggested: '{game}, move {moves}'
  save: Save this game
  resume: Resume
  delete: Delete
  sure: Really delete?
  none: No saved games in this browser yet.
  failed: "It could not be saved: this browser's storage is blocked or full. The link under Share holds the whole game."
  damaged: This save is damaged, and cannot be opened.
  newer: This save is from a newer release. Reload the page to open it.
score:
  none: Nothing to show yet. Play on.
  round: Round
  replay: Replay {number}
  earlier: Show earlier ones
  finished: 'Finished games: choose a date to replay one'
plot:
  summary: A plot of {y} against {x}. The table below has its figures.
share:
  link: A link to this very step
  way:
    step: This step
    room: The whole room
    embed: Embed
    lesson: Make this a lesson
    charts: Charts
  present: Projector view
  fullScreen: Full screen
  leave: Leave
  openFull: Open in its own tab
  qr: QR code of the link
  tooLongForQr: This link is too long for a QR code. Send the link itself.
  sameDeal: Everyone who opens this gets the same deal
  fromStart: From the very start, with none of my moves
  snippet: HTML for your school's platform
  embedLink: Or its address, if the platform asks only for that
copy:
  button: Copy
  done: Copied.
  byHand: 'It is selected: copy it with Ctrl+C or a long press.'
map:
  lead: One rule a page, and with it one idea of programming. Short of time? Take the lessons marked ★.
  continue: Go to my next lesson
  progress: Lessons done
  done: ✓ Done
  begun: Begun
  core: Core lesson
  more: Further
  add-a-game: All of it, in the studio
  typescript: For those who know Python or C++
  glossary: Every term, in a line
  odds: Exact odds for any blackjack table
glossary:
  title: Glossary
search:
  label: Search the course
  none: Nothing found. Try another word.
  unavailable: Search could not load. It works on the built site.
sheet:
  all: Rule sheets to print
  print: Print
make:
  lead: In your copy on GitHub, choose Add file, then Create new file, for each of these two files. Write your own words into the second.
  title: Title
  folder: Folder name (a to z)
  list: Last, add this line to the lessons in content/site.yaml
  untitled: My lesson
  rule: The rule, in one sentence.
  more: To add a prediction or a task, see docs/lessons.md.
  changed: A lesson plays by the usual rules. Reset the changed ones first.
edit:
  button: Edit
  changed: Changed
  reset: Reset
  dropped: '{why} The table has gone back to the usual rules.'
  machineLoops: With the changed rule, the machine goes round and round and never stops.
  machineBreaks: The changed rule leads to data that the rest of the game cannot use.
  loading: Loading the changed rules…
  notRun: The changed rules are not in force. {why}
  stalled: The code did not answer and was stopped, so it was not judged. Does it build or search a huge list or text?
  undrawn: The table cannot draw what the changed rule has made. Step back, or reset the rules.
  tooMuch: The changed rule has put too much on the table to show.
  notLoaded: 'The code runner could not be loaded. Check the connection, then reload the page: nothing is lost.'
  pythonNotFetched: Python could not be fetched. Check the connection and try again. Nothing that you typed is lost.
  noPython: This device cannot run Python. You can still read and step through everything, and what you type is kept.
say:
  midway: 'The step is under way: some of its actions have run, and others are still to come.'
changed:
  title: '{game}, with changed rules'
  rules: 'This is not the usual game. Its code has been changed in: {changed!}. The code path shows the rules that it really plays by.'
  gives: '{rule!} returns {result!}.'
  givesSince: '{rule!} returns {result!}, since {test!} is {verdict!}.'
stage:
  predict: Predict
  read: Read
  see: See
  change: Change
  task: Task
offline:
  ready: ✓ Ready to use with no network
  otherLanguage: That language is not stored on this device. Open it once with a network.
  python: Fetching Python, once only
  pythonReady: Python is ready on this device.
owner:
  nobody: No name yet
  saving: 'Work is saved for:'
  changed: 'Someone else has been signed in, in another tab. This page still saves for:'
  follow: Open it for whoever is signed in
  mine: My work
flow:
  title: Flowchart
  start: Start
  end: End
  wait: Wait for a move
  yes: yes
  no: no
  stuck: No arrow is open
figure:
  of: 'Picture: {caption}'
  save: '{caption}: download as {kind}'
friend:
  title: Play a friend
  open: Open a room
  live: A new game, live, with each player on their own device.
  noRooms: This site has no relay, so it has no live rooms.
  getRooms: How a teacher gets them
  byLink: Take turns by link
  send: Send the link
  paste: Paste your friend's link here
  change:
    computer: Your friend will take the computer's seat.
    seats: A second seat will be added for your friend.
    newGame: This will begin a new game with a seat for each of you. The browser's Back has the old one.
  noSeats: This game has no seats, so the turn passes after every move.
  yourTurn: After your turn, send this or let your friend scan it
  honesty: 'By link, you get a link and a QR code to pass on after each turn. That rests on honesty: the link holds the whole deal.'
