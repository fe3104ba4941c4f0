edit:
  atLine: 'Line {line}: {cause}'
  inFunction: 'Line {line}, in {name}: {cause}'
  undrawn: There is nothing to draw until the fault in the file is mended.
  stalled: The game's code did not answer, and was stopped. Does it build or search a huge list or text?
code:
  machine: machine
  gloss:
    guard: A guard is named here. It says whether the arrow is open.
    action: An action is named here. It changes the game.
file:
  verbatim: '{text}'
  tooLarge: This file has {kB} kB, and a game may have {most} kB. Shorten it, or make long lists with a loop.
  notAGame: "This is not a game's file. Choose the .py, .ts or .js file that the studio downloads, which is plain text and has “machine =” in it."
  notUtf8: Line {line} cannot be read, since the file is not saved as UTF-8. Save it again as UTF-8.
  import: 'A game is one file, and imports nothing. Delete this line: text, button, random and the rest are already here.'
  noMachine: 'The file has no machine. Add: const machine = { initial: ''playing'', states: { playing: {} } };'
  needsBraces: '{owner} must be written out between { and }, with no function or variable in their place.'
  writeItOut: 'Write each part of {owner} out as name: value. The chart cannot be drawn from ... or [ ].'
  twice: '{name} is written twice in {owner}. Keep one. Several arrows for one event go in a list, between [ and ].'
  unknownWord: '{name} cannot be used in {owner}. {advice}'
  allowedHere: 'Here you can write: {allowed}.'
  needsQuotes: The machine names things in quotes. Write '{name}'.
  inlineCode: 'Code cannot be written inside the machine. Make it a function further down, and name it here, as in {word}: ''myFunction''.'
  needsText: '{word} needs a name or some words, in quotes.'
  extraComma: This list has two commas in a row. Delete one.
  stateName: '“{name}” cannot be a state''s name. Choose another, without . * # or : in it.'
  eventName: '“{name}” cannot be an event''s name. Choose another, without * or : in it. A move''s value goes in its button.'
  onlyFinal: 'The only type that {name} can have is ''final''. A game is in one state at a time: keep anything more in game.'
  noStates: 'The machine has no states. Add: states: { playing: {} }.'
  noInitial: 'The machine does not say where it starts. Add: initial: ''{name}''.'
  noSuchState: There is no state called {name}. {advice}
  addState: 'Add it under states, or use one of: {known}.'
  noSuchFunction: There is no function called {name}. {advice}
  addFunction: 'Add it below the machine: function {name}(game, value) { }'
  missing: The file needs a function called {name}. {how}
  noWayOut: 'No arrow leaves {name}, so a game that gets there is stuck. Add an arrow, or end the game there with tags: ''over''.'
  neverTried: This arrow is never tried, since an earlier one has no guard and is always taken. Put this one earlier, or give that one a guard.
  unheard: No arrow listens for the event {name}. {advice}
  addArrow: 'Add one to a state: on: { {name}: … }'
  automaticLoop: 'Automatic arrows go round for ever: {states}. One of them needs a guard that turns false, or an event to wait for.'
  changesTop: This changes {name}, which is outside the game, so stepping back would break. Keep it in game, by returning it from start(). If it is a list or an object that should stay as it is, work on a copy made with structuredClone(…).
  earlyChance: Chance has no seed outside a function, so every game would be the same. Move this into start().
  noPage: A game cannot reach the page, so there is no {name}. Show things with text(…), and ask for them with button(…) or number(…).
  badCall: '{name!} cannot work with {given!}. {how}'
  badReturn: It returned {given!}. {how}
  badValue: '{name!} is not written as it should be. {how}'
  noSuchKey: game has no {name} to hide. {advice}
  nothing: nothing
  notAList: 'show returned {given!}, and must return a list of parts, as in: return [text(''Hello'')];'
  notAPart: show's list holds {given!}, which is not a part. Put words in text(…), and cards in cards(…).
  noGame: "This function has no game. A guard or an action is handed it first, and then the move's value: function name(game, value). Pass it on to a function of your own."
  kitName: "{name} is one of the studio's own functions. For a variable of that name, make it here with let first."
  onePart: show must return a list, even of one part. Put [ and ] round {name}(…).
  oneName: "Each name has its own quotes. Several actions go in a list: ['first', 'second']."
  noSuchInitial: 'initial names the state that a game begins in, and there is no {name}. Use one of: {known}.'
  calledFrom: '{cause} It was reached from line {caller}: check what that line hands over.'
  cannotKeep: "{path} is now {given}, which a game cannot keep. {advice}"
  inGame: It is part of the game, so write game.{name}.
  ownMisspelt: Nothing uses {name}. Did you mean {wanted}?
  needsBoolean: "{word} must be true or false."
  skipsEntry: "This arrow leads back to {name}, so the entry of {name} does not run. Add reenter: true to run it, or reenter: false if that is what you want."
  notAFunction: "{name} must be a function, and here it is something else."
  notOneEach: game.{name} is not a list. {how}
  speltAlike: The table offers {event} with both {one!} and {other!}, and a saved game could not tell them apart. Change one of the two values.
  oneDelay: "after takes one delay, in milliseconds, and its arrow: {800: 'next'}."
  badDelay: A delay is a whole number of milliseconds, from {least} to {most}. 1000 is one second. For a longer wait, use a button.
  afterIsTaken: In a game with a delay, only time sends the event after. Give this event another name.
  delayStays: "A delay starts only as its state is entered, so its arrow must lead out. To repeat it, give it the target '{name}', and set reenter."
  leastAboveMost: least is {least} and most is {most}, so nothing could be chosen. least must be the smaller.
instead:
  states: States cannot lie inside states. Move the inner ones up beside it.
  initial: Only the machine has one, since states cannot lie inside states. Move the inner ones up beside it.
  after: Put it in a state, beside on.
  invoke: A record could not replay it. Do that work in an action.
  context: Return the game's data from start().
  cond: Write guard.
  entry: Put it in a state. An arrow has actions.
kit:
  text: text('Your turn') shows some words.
  button: "button('Take 2', 'take', 2) sends the event take, with the value 2. The value is a number or a text, and may be left out. With { key: 'left' } at the end, a key or a swipe presses it too."
  cards: "cards(['AS', '10H', 'JOKER', '??']) shows cards, with '??' for a back. With cards(list, 'play'), a press sends play, and the card's place in the list, from 0. With cards(list, 'play', { least: 1, most: 5 }), the player chooses several, and the value is the list of their places."
  grid: "grid(cells, 3, { press: 'mark' }) lays a list out in 3 columns. A cell is null, a short text, a disc, a piece, a picture or a tile. press sends the cell's number, and pressColumn its column's, from 0. secondPress is for a right click or a long press. move sends two cells, such as '4-7', and to is a function that lists where each may go. colour colours the board, and lines: true stands things where its lines cross."
  disc: "disc(1) is a round counter in player 1's colour. There are six players' colours, and disc(0) is an empty cell. disc('black') is a plain stone of any colour."
  piece: 'piece(''K'') is a Banqi piece: K, G, M, R, N, C or P, a capital for red and a small letter for black. ''X'' is face down, and ''-'' is empty.'
  dice: dice([3, 5]) shows dice. With dice(list, 'keep'), a press sends keep, and the die's place in the list, from 0.
  score: score('Points', 7) shows a value under a label.
  number: "number('Guess', 'guess', 1, 100) asks for a whole number from 1 to 100, and sends it with the event guess."
  row: row(cards(hand), score('Total', 12)) puts parts side by side.
  fromTo: const [from, to] = fromTo(value) reads a grid's move, such as '4-7', as two numbers.
  random: random(6) gives a whole number from 0 to 5. It follows the game's seed.
  shuffle: shuffle(list) mixes a list in place, and returns it.
  newDeck: newDeck() gives 52 cards, from 'AS' to 'KC', in order.
  field: "field('Guess', 'guess', ['0123', '4567']) asks for a text of up to 40 characters, and sends it with the event guess. The playtest and the computer try the examples, which players do not see."
  tile: "tile(8, { colour: 'orange' }) is a coloured cell. It may hold a list of things, where a disc is a pawn. owner gives it a player's stripe, and mark: true picks it out."
  picture: "picture('cat') shows the picture of that name, which you draw in the Pictures tab. It can stand in a cell or a tile."
  seats: seats(hands, player) seats the other players round the table, each with the size of their hand. A third list gives each a short note. Your last cards, and what follows them, stay at the bottom.
  background: "background('navy') colours the whole table. A colour is a name, or digits such as '#ff8800'. Words turn black or white to suit it."
  sound: "sound('win') plays whenever a new table has it, once the player has turned sound on. The sounds are slide, clink, knock, win and lose."
  lookAhead: In a strategy, lookAhead(move) tries one of its moves on a copy of the game. The result has game, moves, player (who moves next), over and winner. Its moves can be tried in turn.
own:
  title: title is the game's name, in quotes. The comment above it says what the game is.
  machine: machine lists the game's states and arrows.
  start: 'start() returns the first game, an object such as { points: 0 }.'
  show: 'show(game, player, state) returns a list of parts: the table as that player may see it. Only moves that it offers can be made.'
  turn: turn(game) returns the number of the player who moves, counted from 1.
  winner: winner(game) returns the number of the player who has won, a list of those who share the win, or 0 for a draw. It is asked once the game is over.
  hidden: hidden lists the keys of game that are face down, as in ['deck']. The panels mask them, and the computer never looks.
  tests: 'tests is a list, with each test like { name: ''Wins'', seed: 1, moves: ''take:2,take:3'', expect: { phase: ''won'' } }.'
  hiddenFromOthers: hiddenFromOthers lists the keys of game that hold a list with one item for each player, as in ['hands']. Only player 1 may know the first item, and so on.
  pictures: pictures holds what you draw in the Pictures tab, as rows of letters.
  strategy: strategy(game, moves, player) is your own computer player. It returns one of moves, each of which has an event and a value. Its game shows only what its seat may know.
told:
  begins: The game begins in “{to}”.
  leads: “{move}” leads to “{to}”.
  stays: “{move}”, and the machine stays in “{to}”.
  because: '{guard} is true, so the machine goes to “{to}”.'
  goesOn: The machine goes on to “{to}”.
  both: '{step} {status}'
  guardDecides: The guard {guard} decides this.
  draw: It is a draw.
  over: The game is over.
turnOf:
  player: Player {player} to move.
  you: Your move.
  computer: The computer is to move.
winOf:
  player: Player {player} wins.
  you: You win.
  computer: The computer wins.
  shared: Players {players} share the win.
board:
  grid: Board. The arrow keys go from cell to cell.
  cell: 'Row {row}, column {column}: {holds}'
  empty: empty
  disc: player {player}'s disc
  die: a die showing {pips}
  target: '{cell}. Press to move here'
  range: '{label}, from {least} to {most}'
  computerFailed: The computer could not move. Step back and forward to ask it again.
  covered: Only the player in turn sees the table.
  notForWatchers: The players may have secrets, so watchers see the table when the game is over.
  gridWithSecondPress: "Board. The arrow keys go from cell to cell, and Shift+F10 or the menu key is a cell's second press."
  timeUp: time is up
  stone: a {colour} stone
  owner: "player {player}'s"
  marked: marked
  joker: joker
  confirm: Play {count} {count:card|cards}
  choose: Choose {least} to {most}
  chooseExactly: Choose {least}
  cardCount: '{count} {count:card|cards}'
  computer: Computer {player}
  handOver: Only player {player} may see this. The others look away.
  showMine: I am player {player}
  sound: Sound
  fullScreen: Full screen
  chosen: '{event}, {count} {count:card|cards}'
  thinking: The computer is thinking…
label:
  always: always
  otherwise: otherwise
  if: if {guard}
opening:
  easy:
    name: against an easy computer
    about: You go first. It hardly thinks ahead.
  hard:
    name: against a hard computer
    about: You go first. It thinks for several seconds.
  computer:
    name: against the computer
    about: You go first.
test:
  differs: '{path} should be {expected!}, and is {found!}.'
  notRefused: The test expects an error, and every move is legal.
playtest:
  stuck: 'The game is stuck in {state} (line {line}): it is not over, and no move is legal. Add an arrow, loosen a guard, offer the move in show, or tag the state ''over''.'
  neverEnds: "After the first {moves} {moves:move|moves} of this game, random play found no end in {most} more. Can a state tagged 'over' still be reached?"
  crash: Crash
  deadEnd: Dead end
  endless: Never ends
  played: '{games} {games:game|games}, {moves} {moves:move|moves}.'
  howOften: In {count} of {games} {games:game|games}. The shortest found has {moves} {moves:move|moves}.
  clean: No crash, no dead end, and every game ended.
  neverReached: 'States that no game reached: {states}.'
  player: Player {player}
  draw: Draw
  neverEndsAtAll: "From the very start, random play found no end in {most} moves. Can a state tagged 'over' be reached at all?"
  inGames: In {count} of {games} {games:game|games}.
  noExample: "In {state} (line {line}), nothing that the playtest typed was legal. Give the field an example that its guard accepts, or narrow the number's range."
slip:
  noReturn: The guard {name} has no return, so it always says no. Write return before its test.
  assigns: One = changes a variable. To compare, write ===.
  compares: This compares, and then throws the answer away. To change a value, write one =. To give the answer back, write return.
  chains: JavaScript cannot chain comparisons. Write a <= x && x < b.
  contains: Here in asks about a list's places, and not what it holds. Write list.includes(x).
  repeats: '* cannot repeat a list. Write Array(9).fill(0).'
  fromEnd: A list has no place below 0. For its last item, write list.at(-1).
  tuple: JavaScript has no (a, b) pairs, and keeps only b. Write a list, [a, b]; or for a cell of a list of lists, rows[a][b].
  forIn: for … in gives a list's places, as text. For its items, write for (const item of list).
  uncalled: '{name} is a function, so this is always true. Call it: {name}(game).'
  divides: // begins a comment. To divide and round down, write Math.floor(a / b).
  thirdInput: The machine hands {name} only game and the move's value, so its third input is missing. Call it from a function (game, value) of your own.
  sharedFill: fill puts the very same list or object in every place, so a change to one changes them all. For separate ones, write {instead}.
  textAsNumber: A button hands this a text such as '2', and it is used as a number. In JavaScript, 1 + '2' is '12' and '2' === 2 is false. Write Number({name}).
cannotKeep:
  undefined: Is a name misspelt, or a list empty? For “nothing”, store null.
  number: Did a sum use something that is not a number, or a field that start() does not set?
  function: Did you leave out the ( ) that calls it? To give an object methods, make it with a class.
  other: Store numbers, text, true, false, null, lists, objects, Maps, Sets and instances of the file's own classes.
  hole: "{path} is a gap in a list, with nothing in it. Array(9) makes only gaps, so write Array(9).fill(null). Check too for a place past the end."
  getter: "{path} is a getter, which a game cannot keep on a plain object. Put it in a class, or use a function."
  innerClass: "{path} comes from a class that is made inside a function. Move the class out to the top of the file."
overLimit:
  letters: "{name} was given a text of {found} characters, and the limit is {most}."
  items: "{name} was given a list of {found} items, and the limit is {most}."
  number: "{name} was given {found}, and the limit there is {most}."
tableLimit:
  parts: The table passes the limit of {most} parts in one list.
  depth: The table passes the limit of {most} rows inside one another.
  things: The table passes the limit of {most} parts, cards and cells in all.
  moves: The table passes the limit of {most} moves on offer. A grid's “to” cuts its moves down.
picture:
  form: "pictures is written out as names, each with a list of rows, as in {'dot': ['.r.', 'rrr']}. The Pictures tab writes it for you."
  tooLarge: The picture {name} is too large. It may have {most} rows of {most} pixels.
  tooMany: A file may have {most} pictures. Delete some.
  badLetter: "“{letter}” stands for no colour. A picture's pixels are: {allowed}"
  uneven: This row of {name} has {found} pixels, and its first row has {width}. Add or remove dots until they match.
unknown:
  colour: There is no colour {name}. {advice}
  sound: There is no sound {name}. {advice}
  key: There is no key {name}. {advice}
  picture: There is no picture {name}. {advice}
known:
  colour: "Write digits such as '#ff8800', or one of: {known}."
  sound: 'The sounds are: {known}.'
  key: 'Use one letter or digit, or one of: {known}.'
  picture: Draw it in the Pictures tab, under that name.
transitions:
  input: The player types or chooses this move, and then it is tested.
colour:
  black: black
  grey: grey
  silver: silver
  white: white
  cream: cream
  tan: tan
  brown: brown
  red: red
  orange: orange
  gold: gold
  yellow: yellow
  lime: lime
  green: green
  teal: teal
  cyan: cyan
  blue: blue
  navy: navy
  purple: purple
  pink: pink
strategy:
  notAMove: strategy returned {given!}, which is not a legal move here. Return one of the items of moves, such as moves[0].
  badLookAhead: 'lookAhead was given {given!}. Give it one move: an item of moves, or of the moves of an earlier lookAhead.'
  onlyInStrategy: lookAhead works only in strategy, and in the functions that strategy calls.
  isNoGame: This file has a strategy and no machine, so it is a player and not a game. Paste it below the code of the game that it plays.
  gameFailsAhead: The game's own code failed while the strategy looked ahead, at {move!}. Run a playtest to find the line.
  gameFails: The game's own code failed. Run a playtest to find the line.
  keepsNothing: This changes {name}, but a strategy keeps nothing from one move to the next. Make that variable inside strategy, and pass it to the functions that need it.
match:
  needsTurnAndWinner: Computer players need to know whose turn it is and who has won. Add the functions turn and winner to the game.
  stalled: Its code did not answer and was stopped, so it forfeits.
level:
  easy: Easy
  medium: Medium
  hard: Hard
