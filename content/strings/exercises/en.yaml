edit:
  title: Edit {name!}
  lead: Change it, and the game runs on your version. Links and saves carry the change, and say so.
  label: Your code for {name!}
  run: Run my version
  startOver: Back to the starting code
  line: 'Line {line}:'
  fault: '{where} {cause}'
  inLine: 'In {name!}, line {line}:'
  inRule: 'In {name!}:'
  running: Running…
  myDraft: Open my own draft
  stops: The game stops before move {number}. {reason}
  myPass: Open my passing answer
  version: Open my other version {number}
sandbox:
  syntax: “{near}” was not expected here. Look just before it for a missing bracket, comma or operator.
  wideSign: '“{near}” only looks right: it is a full-width or curly sign, or a long dash. Type it again with an English keyboard, and with smart punctuation off.'
  unclosed: A {partner} is missing about here. The {sign} on line {other} is never closed.
  openQuote: A quote is opened and never closed.
  declaredTwice: '{name} is made twice. To change it, leave out let or const the second time.'
  import: "There is no need to import: the game's other rules are already here."
  noFunction: There must be a function called {name}.
  tooLong: The code is over {letters} characters or {lines} lines. A rule needs far fewer.
  unknownName: Nothing here is called {name}. {advice}
  tooEarly: '{name} is used above the line that makes it.'
  constant: '{name} was made with const, so it cannot change. Use let.'
  noValue: You asked for {name} of something that is not there. Did an index run past the end of a list?
  notAFunction: Something is called with ( ) here, and it is not a function. Check its name.
  notAList: This goes through something that is not a list.
  recursion: Calls inside calls passed the limit of about {most}. Either a function calls itself without end, or it goes too deep and needs a loop instead.
  memory: The code passed the limit of {most} MB of memory. Is a list or a text growing without end?
  badCall: '{name!} cannot work with what you gave it. Check the number, order and kind of its inputs.'
  threw: 'The code stopped with an error: {text}'
  noReturn: The function gave back nothing (undefined). Either it ended without a return, or it returned something that is not there, such as a misspelt field.
  notOneOf: 'It returned {result!}, and must return one of: {allowed}.'
  wrongKind: It returned {result!}, and must return {kind}.
  wrongPart: In what it returned, {path!} is {result!}, and must be {kind}.
  python: 'This line looks like Python. JavaScript writes it as: {instead}'
  slow: Over all the cases, the code passed the limit of {steps} steps or {ruleCalls} calls to other rules. Look for a loop that goes round too often.
  blank: ___ is a blank from the hint. Fill it in.
  unclosedHere: A {sign} on this line is never closed. Add a {partner}.
  unopened: A {partner} is missing about here. Nothing opens the {sign} on line {other}.
  unopenedHere: Nothing opens a {sign} on this line. Add a {partner} before it, or delete it.
  unevenBrackets: The code has more {sign} than {partner}. The mistake is on this line or above it.
  endsEarly: The code ends in the middle of a statement.
  invisible: This line has an invisible character ({sign}), which often comes with copied text. Delete it, or type the line again.
  makeIt: Check its spelling and capitals, or make it first with let.
  didYouMean: Did you mean {name}?
  didYouMeanUnused: Did you mean {name}? Line {madeAt} makes it, and nothing uses it.
  misnamed: Nothing uses {name}, and line {usedAt} looks for {wanted}. Should this be {wanted}?
  unsetKey: Nothing sets {name}. {advice}
  noClock: A game has no clock, so there is no {name}. Count moves instead.
  async: A rule never waits, so it cannot use async or await. Delete that word, and make the waiting a state.
  hidesFunction: Here {name} is the variable from line {madeAt}, which hides the function {name}. Give the variable another name.
  frozen: This changes a list or an object that cannot be changed. Work on a copy, made with structuredClone(…).
  sortOrder: The function given to sort must return a number, and not true or false. Write (a, b) => a - b.
  steps: The code passed the limit of {most} steps for one call, and was stopped here. Either a loop never ends, or there is too much work for one move.
  rolls: The code passed the limit of {most} random numbers for one call. Does a loop wait for a number that never comes?
  ruleCalls: The code passed the limit of {most} calls to the game's other rules. Does a loop go round too often?
  tooLarge: The data passed the limit of {most} characters, written out as text. Is a list or a text growing with every move?
  remembers: The answer depends on earlier calls, since a variable outside the function keeps its value. Make that variable inside the function.
  remembersIn: "{name} keeps its value from one call to the next, so a later call gives another answer. Make it inside the function."
  returnedNull: '{cause}'
kind:
  number: a number
  boolean: true or false
  string: text
  list: a list
  object: an object
exercise:
  lead: "Stepping is only watching. Here you change the program: write a rule yourself, or hunt a bug that a real student's program had."
  lesson: The lesson on this rule
  check: Run and check
  passed: It agrees with the true rule on every case.
  smallest: The smallest case that goes wrong
  wanted: True rule
  got: Yours
  open: Open it in the inspector
  next: 'Next: {stage}'
  arrange: Set up a game to try it on
  nextExercise: Next exercise
stage:
  expose: Expose it
  point: Find the line
  mend: Mend it
  order: Order the lines
  write: Write it
hunt:
  title: Bug hunts
  expose: The game on the table has one mistake. Play until it shows, and then compare. If it will not show, set up a game here that exposes it.
  compare: Compare with the true game
  same: So far the two games do exactly the same. Play on, or set up another.
  parted: Caught it. Here the two games part
  trueGame: ✓ The true game
  faultyGame: ✗ The faulty game
  allowed: “{move}” is allowed.
  findLine: Now find the line
  point: Which line is to blame? The code path shows the values that it ran on.
  rightLine: 'Yes: line {line}.'
  wrongLine: Line {line} does what the rule says. Look again.
  mend: Mend the function. The game then runs on your version.
  toTable: Go to the table
  seeValues: See the values
write:
  title: Write the rule
  order: Press the lines in the order in which they belong. Press one again to take it back.
  yours: Your function
  left: Lines still to place
  remove: Take this line back
  up: 'Move up: {line}'
  body: Now from an empty body, in TypeScript or plain JavaScript. Any code that does the right thing counts.
lesson:
  prev: ← Previous
  next: Next →
  onward: Other exercises
