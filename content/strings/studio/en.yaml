panel:
  file: File
  play: Play
  draw: Draw
  tests: Tests
  playtest: Playtest
  help: Help
  report: Report
  pictures: Pictures
  computer: Computer
studio:
  title: Make a game
  lead: A game is one short file. Draw its states, write its rules, and send your friends the link.
  projects: My projects
  startFrom: Start from a game that runs
  published: Remix a game from this site
  blank: Blank game
  blankAbout: Two states and one button. The rest is yours.
  openFile: Open a file
  kept: Projects are saved as you type, in this browser, under the name at the top of the page. Download one to take it with you.
  notOpened: '{name} was not opened. {why}'
  noProject: 'That project is not in this browser under your name. This address opens only your own copy: to send a game to someone, use Share.'
  cutShort: "The game in this link cannot be read. The link may be cut short: ask for it again, whole, or for the game's file."
  linkTooLarge: The game in this link is over {most} kB, which is more than a game may have.
  untitled: Untitled game
  editor: The game's code
  views: Studio views
  undo: Undo
  redo: Redo
  download: Download
  notStored: This browser cannot store your project, as its storage is full or blocked. Download it before you close this tab.
  loading: Starting the game…
  newGame: New game
  againstComputer: Play the computer
  lastGood: Last game that ran
  stopsAt: The moves stop being legal at move {number}, “{move}”. {reason} The rest come back if it becomes legal again.
  crashesAt: Move {number}, “{move}”, crashes the game. This is the table just before it.
  noSuchEvent: No arrow listens for that event.
  problems: Faults in the file
  warning: Warning.
  goToLine: Go to line {line}
  console: Printed by console.log
  printedAt: move {move}, line {line}
  printedFirst: start, line {line}
  rules: Rules
  seeInside: See inside
  justPlay: Just play
  wholeFile: The whole file
  remix: Remix
  playAgain: Play again
  keys: Tab completes and indents. Esc, then Tab, leaves.
  deleted: This project has been deleted in another tab. Change its text here to keep it after all.
  fixIt: Fix it
  lines: '{count} {count:line|lines}'
  more: Versions, Merge and Download
  nothingLit: Lines are lit again once the file runs.
  toLessons: Learn how
  toArcade: See the class's games
versions:
  title: Versions
  about: A version is kept every few minutes while you work, and before any large deletion. Going back keeps today's text as a version too.
  keep: Keep this version now
  restore: Go back to this
  same: the same as now
  differs: 'lines: +{more} −{fewer}'
  otherDevice: From another device
  lastRan: The last text that ran
  broken: Does not run
  notKept: This version was not kept, as this browser's storage is full or blocked. Download the game to keep it.
sharing:
  link: A link that holds the whole game
  withMoves: Open on the game that is on the table, and not on a new one
  tooLong: This link has {letters} characters. A QR code, and some chat programs, take only {most}. It works in a mail or a document; or send the file, which opens with “Open a file” in the studio.
  download: Download the file
  copy: Whoever opens it gets a copy of the game as it is now. They can see inside and remix it, and cannot change yours.
  lastGood: The file has a fault, so this shares the last game that ran.
  crashes: Random play crashed this game, so your friends may crash it too. {crash}
draw:
  chart: The machine's states and arrows
  addState: Add a state
  first: start
  last: end
  leads: from {from} to {to}
  joinFrom: New arrow from {state}
  joinTo: Now press the state that it leads to.
  broken: The machine cannot be read. Mend the file, or undo, to draw again.
  tooLarge: This machine has more than {most} states and arrows, which is too many to draw on. Change it in the file.
  howTitle: Drawing writes the code
  howJoin: To add an arrow, drag a state's ⊕ to another state, or press the ⊕ and then the state. Let go over nothing to make a new state too.
  howChange: Press a state or an arrow's label to rename, change or delete it.
  legend: 'A label reads: event [guard] / action. Numbered arrows are tried in that order. A round state has automatic arrows. A dashed arrow is one that no test takes.'
  state: State
  name: Name
  description: In words, for the chart
  startsHere: The game starts here
  endsHere: The game ends here
  entry: Actions on coming in
  exit: Actions on leaving
  deleteState: Delete this state
  arrow: Arrow
  from: From
  to: To
  stays: (stays)
  event: Event (empty for automatic)
  automatic: automatic
  needsButton: 'To let a player send it, add to show:'
  guard: 'Guard: only if…'
  actions: 'Actions: what changes'
  writeIt: Write {name}
  turn: Tried {turn} of {rivals}
  earlier: Earlier
  later: Later
  deleteArrow: Delete this arrow
  oneGuard: An arrow has one guard, whose name has no spaces. To ask two things, join them with && inside it.
  stateTaken: There is already a state called {name}. Choose another name.
  lastState: A machine needs at least one state.
  needsEvent: An arrow from any state needs an event.
  badFunction: “{name}” cannot be a function's name. Use letters and digits, begin with a letter, and avoid words such as if and new.
  nameTaken: "{name} already means something else in a game's file. Choose another name."
tests:
  keep: Keep this as a test
  name: The test's name
  usualName: Move {moves} ends in {state}
  refusedName: “{move}” is refused
  mustHold: After move {moves}, what should always be true?
  mustRefuse: The test passes for as long as “{move}” is refused after move {moves}.
  phase: The state
  legal: The legal moves
  write: Write it into the file
  notAList: To add a test, tests must be written out between [ and ].
  passing: 'Tests that pass: {passed} of {all}'
  passed: 'Passes:'
  failed: 'Fails:'
  open: Open this test's game in the inspector
  how: To add one, play up to a moment that matters and press “Keep this as a test”. Tests run again at every change.
  taken: 'Arrows tested: {taken} of {arrows}'
  someUntested: No test takes the dashed ones.
  allTested: Some test takes every one.
  untested: No test takes it.
  broken: The tests run again once the fault in the file is mended.
  idle: It expects nothing, so it checks only that its moves are legal.
playtest:
  start: Run a playtest
  stop: Stop
  about: The computer plays up to 2,000 games with random legal moves. It looks for crashes, dead ends and games that never end, and measures how long and how fair your game is. You can go on working meanwhile.
  broken: Mend the fault in the file first.
  old: The file has changed since this playtest. Run it again.
  open: Open in the inspector
  lengths: How many moves a game lasts
  wins: Who wins
  noWinner: To see how often each seat wins, add a function winner(game).
  random: These games were played at random. People who try to win will play differently.
help:
  own: What your file declares
  word: The words of a machine
  kit: What is already there to call
  try: Try it
  tryPart: 'Try it: {name}'
  example: An example, which you can change
word:
  initial: The state that a game begins in.
  states: Every state, each under its name.
  on: "Arrows that wait for a move, each under its event's name. At the top of the machine they leave every state, and a target is written with a dot: '.lost'."
  always: Arrows that are taken with no move. They are tried from the top, and the first whose guard says yes is taken.
  entry: Actions that run whenever the machine comes into this state.
  exit: Actions that run whenever the machine leaves this state.
  tags: "tags: 'over' says that the game ends in this state."
  description: A few words that the chart shows for this state.
  type: "type: 'final' also ends the game, and lets no move follow."
  guard: The name of a function (game, value) that returns true if this arrow may be taken. The comment above it is the reason that players see.
  actions: The name of a function (game, value) that changes game, or a list of such names.
  target: The state that this arrow leads to. Left out, the machine stays where it is.
  log: console.log(game) prints under the editor, with the move and the line.
  reenter: "With reenter: true, an arrow back to its own state runs that state's exit and entry again."
  after: "after: { 800: 'next' } takes that arrow by itself, 800 milliseconds after the state is entered."
section:
  motive: Why we made it
  rules: The rules
  chart: State chart
  flowchart: Flowchart
  tables: States and arrows
  code: The code
  tests: Tests
  playtest: Playtest
  pictures: Pictures
  difficulties: What was hard
  learned: What we learned
  purpose: What we set out to do
  division: Who did what
  schedule: Schedule
  references: References
report:
  word: Download for Word
  enough: Stop the playtest here
  team: The team's names
  by: By {team}
  how: "Write your own parts in the boxes below. They are saved with the project, and go into your team's file. The rest is made afresh from your game."
  keep: Picture
  kept: ✓ Picture
  keepAbout: Keep a picture of this moment for the report
  afterMove: After move {move}
  atStart: The start
  picture: What picture {number} shows
  noPictures: No picture has been kept. Play to a moment worth showing, and press “Picture”.
  pictureGone: “{caption}” cannot be reached under today's rules. Delete it, and take it again.
  motiveQuestion: Where did you first meet this game, or this idea, and what did you want to be different in yours?
  rulesQuestion: What else would a friend need to be told before playing? How does a turn go, and who wins?
  difficultiesQuestion: Which fault took you longest? How did you notice it, and what was the cause in the end?
  learnedQuestion: If you began again tomorrow, what would you do differently, and why?
  chartLegend: The dot marks the start, and a double edge an end. The game waits for a move in a square state. A round one has arrows that are taken by themselves.
  flowLegend: The same machine, step by step. A diamond asks a guard, a rectangle runs actions, and a slanted box waits for a move.
  tooLarge: The machine is too large to draw.
  state: State
  meaning: Meaning
  role: Start or end
  entry: On coming in
  exit: On leaving
  from: From
  event: Event
  guard: Guard
  actions: Actions
  to: To
  tested: Tested
  test: Test
  moves: Moves
  result: Result
  passes: Passes
  noTests: The file has no tests yet.
  noPlaytest: The playtest has not run.
  purposeQuestion: What did you set out to make or to find out? Say how you would know that you had done it.
  divisionQuestion: Who did what? Give each person a line.
  scheduleQuestion: What did you plan for each week, and what got done? Give each week a line.
  referencesQuestion: 'Where did the rules, pictures or ideas come from? Give each source a line: its author, year, title, and publisher or address.'
  waiting: "The report's playtest is running. You can write meanwhile. To download now, stop it: the report then has the games played so far."
opening:
  cutShort: It is cut short. Ask for it again, whole.
  newer: It is from a newer version of this site. Reload the page.
  isBackup: This is a teacher's backup. It opens under Teach, My classes.
  noProjects: This hand-in holds no project from the studio. Its other work opens on the Homework page.
  related: 'This resembles a project of yours. If it is the same game, merge it: that brings its changes in, and keeps yours.'
  mergeInto: Merge into “{name}”
  separately: Open as a separate project
merging:
  button: Merge
  title: Merge another copy
  about: Bring in a teammate's changes, or your own from another computer. Choose the file that Download saved there, a team's file or a hand-in. Your text stays under Versions.
  chooseFile: Choose a file
  another: Merge another file
  mergeThis: Merge “{name}”
  done: Done
  nothingNew: That file has nothing new. Its changes came before yours, or were merged earlier.
  replaced: That file was made from your text, so it has taken its place.
  merged: Your changes and the file's are now together. Play the game to check that they fit.
  resolved: The two copies are now one. Play the game to check it.
  waiting: Merge not finished
  notYet: Another copy of this game has changes that are not in your text yet.
  choose: Choose what to keep
  conflicts: Both copies changed the same lines, in {count} {count:place|places}. Choose what to keep there. All other changes merge by themselves.
  unknown: There is no telling which of these two copies is newer. They differ in {count} {count:place|places}. Choose what to keep.
  place: Place {number}
  noLines: (nothing here)
  finish: Finish the merge
  remaining: 'Left to choose: {count}'
  bothKept: Both copies stay under Versions.
  compare: Compare them anyway
  differences: The two copies differ in {count} {count:place|places}. Choose what to keep.
  linesGone: That changed or removed {count} of your lines. Your text from before is under Versions.
  otherLang: That game is written in {lang}, and this one is not, so they cannot be merged. Open it from the list of projects instead.
side:
  mine: This project's
  theirs: The other copy's
  both: Both, one after the other
allOf:
  mine: This project's everywhere
  theirs: The other copy's everywhere
essay:
  choose: "Lay it out as a research essay (Taiwan's 小論文): introduction, body, conclusion and references"
  introduction: I. Introduction
  body: II. Body
  conclusion: III. Conclusion
  references: IV. References
  numbers: A B C D E F G H
  section: '{number}. {name}'
seating:
  title: Seats
  person: A person
  computer: The computer
  about: People take turns at this device. In a game with secrets, the table is covered between their turns.
  needsPerson: "One seat must be a person's."
  begin: Begin a new game
pictures:
  about: Draw small pictures for your pieces and cells. Each is kept in your file as rows of letters, so your game is still one file.
  name: A name, such as cat
  size: Size, in pixels
  add: Add a picture
  taken: There is already something called {name}. Choose another name.
  pixels: Pixels. The arrow keys go from one to the next, and Enter paints.
  colours: Colours
  clear: see-through
  use: 'In show, write:'
  delete: Delete this picture
sample:
  team: a sample team (this report is model-written)
  caption: Two cards are face up, and the machine waits in looking
  motive: 'Memory takes a minute to explain, so a visitor could play ours with no help. It also has something that Sticks lacks: a moment at which nobody moves, and everyone just looks.'
  purpose: We wanted a game for two that a stranger can finish without us. It would be done when the playtest found no fault, and a card that is face up could not be turned again.
  division: 'First member: the state chart and the guards. / Second member: the actions and the tests. / Third member: the table, the picture and this report.'
  schedule: 'Weeks 1 and 2: the lessons. / Week 3: the design sheet, and the chart. / Week 4: flipping and pairs. The pause took longer than planned. / Week 5: the ending, tests and colours. / Week 6: the report.'
  rules: Sixteen cards lie face down, in eight pairs. On your turn, turn two over. If they match, they are yours and you go again. If not, they turn back and the turn passes. Whoever has more pairs at the end wins.
  difficulties: 'At first the second card was never seen. Stepping through the move showed why: the machine went straight on to comparing, and turned both cards back in the same move. We added the state looking, which waits 900 ms.'
  learned: Waiting is a state too. Next time we would act the game out with real cards first, and note each moment at which something different is allowed.
  references: "Memory is a traditional card game, also called Concentration. / Face Up, the studio's Help: “Pauses” and “A look of your own”."
computer:
  level: How well the computer plays
  about: This game has the built-in computer player. Write one of your own, and see here how well it does.
  add: Add a strategy
  stubComment: Your computer player. Each move has an event and a value. So far it picks one at random.
  against: Against
  games: Games
  play: Play the match
  progress: '{done} of {games} games'
  done: Your strategy won {wins} of {games} {games:game|games}.
  how: Your strategy plays the opponent that you choose, and they take turns to start. Each match has new seeds.
  legend: 'The dot is the share of games won. The bar is its margin of error: 19 times in 20, the true share lies on the bar. The upright line is where equal players would stand.'
  results: The strategy's matches
  tally: '{wins} won, {draws} drawn, {losses} lost'
  row: '{opponent}, {games} {games:game|games}'
  old: (earlier code)
  lostGames: 'See a game that it lost:'
  lostGame: '{moves} {moves:move|moves}'
  faults: It lost {count} {count:game|games} by a fault.
  gameCrashed: The game itself crashed, and that counts as a draw.
  why: Why that move?
opponent:
  random: Random moves
  computer: 'Built-in player: {level}'
  lesson: This lesson's opponent
  version: Version {number} ({time})
comparison:
  better: Better
  worse: Worse
  unsure: Too close to tell
