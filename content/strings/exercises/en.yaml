edit:
  title: Edit {name}
  lead: Change it, and the game runs on your version. Links and saves carry the change, and say so.
  label: Your code for {name}
  run: Run my version
  startOver: Back to the starting code
  line: 'Line {line}:'
  fault: '{where} {cause}'
  inLine: 'In {name}, line {line}:'
  inRule: 'In {name}:'
  running: Running…
  myDraft: Open my own draft
  stops: The game stops before move {number}. {reason}
  myPass: Open my passing answer
  version: Open my other version {number}
sandbox:
  syntax: “{near}” was not expected here. Look just before it for a missing bracket, comma or operator.
  wideSign: '“{near}” only looks right: it is a full-width or curly sign, or a long dash. Type it again with an English keyboard, and with smart punctuation off.'
  unclosed: The code ends too soon. A { is opened and never closed.
  openQuote: A quote is opened and never closed.
  declaredTwice: '{name} is made twice. To change it, leave out let or const the second time.'
  import: "There is no need to import: the game's other rules are already here."
  noFunction: There must be a function called {name}.
  tooLong: The code is over {letters} characters or {lines} lines. A rule needs far fewer.
  unknownName: Nothing here is called {name}. Check its spelling and capitals, or make it first with let.
  tooEarly: '{name} is used above the line that makes it.'
  constant: '{name} was made with const, so it cannot change. Use let.'
  noValue: You asked for {name} of something that is not there. Did an index run past the end of a list?
  notAFunction: Something is called with ( ) here, and it is not a function. Check its name.
  notAList: This goes through something that is not a list.
  recursion: A function keeps calling itself and never comes back.
  memory: The code used too much memory. Is a list or a text growing without end?
  loop: The code took millions of steps and was stopped. Is there a loop whose condition never turns false?
  badCall: '{name} cannot work with what you gave it. Check the number and order of its inputs.'
  threw: 'The code stopped with an error: {text}'
  noReturn: The function gave back nothing (undefined). Either it ended without a return, or it returned something that is not there, such as a misspelt field.
  notOneOf: 'It returned {result}, and must return one of: {allowed}.'
  wrongKind: It returned {result}, and must return {kind}.
  wrongPart: In what it returned, {path} is {result}, and must be {kind}.
  python: 'This line looks like Python. JavaScript writes it as: {instead}'
  slow: The code takes far more steps than this rule needs, and was stopped. Look for a loop that goes round too often.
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
stage:
  expose: Expose it
  point: Find the line
  mend: Mend it
  order: Order the lines
  write: Write it
hunt:
  title: Bug hunts
  expose: The game on the table has one mistake. Set up a game that exposes it, play it, and compare.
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
