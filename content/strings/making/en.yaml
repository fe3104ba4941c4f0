make:
  lesson: Make a game
  exercise: From rules to a machine
  yourOwn: A game of your own
  strategy: Teach the computer
judge:
  working: Playing it…
  passed: That does it. Yours played just like the true game in {games} {games:game|games}.
  after: 'The shortest game found on which yours differs: {moves}.'
  atStart: Yours differs before the first move.
  differs: '{name} should be {wanted}, but yours has {found}.'
  missing: 'Your machine is then in {state}, and takes no arrow for: {moves}. It should.'
  extra: 'These moves are legal there, and should not be: {moves}.'
  nothing: nothing
  rolledApart: The two games have not used chance at the same moments. Roll and shuffle just where the task says.
  open: Put that game on the table
  changed: You have changed the file since this check.
  notHidden: It plays rightly, but the panels give {name} away. List it in hidden.
  testFails: It plays rightly, but the test “{name}” fails.
  testIdle: The test “{name}” expects nothing, so it cannot fail. Say what should be true.
  untested: 'It plays rightly. Arrows that no test takes yet: {count}. The Tests tab shows them.'
  unoffered: 'These moves should be legal there, but your show does not offer them: {moves}.'
  shouldEnd: The game should be over there, and yours goes on.
  shouldGoOn: The game should go on there, and yours is over.
  noWinner: 'The result should be: {wanted}. Yours has no function winner(game) to say so.'
  shouldGo: '{name} should be gone, and your game still has it.'
  key: '{name!}'
  tally: In {games} {games:game|games} it won {wins}, drew {draws} and lost {losses}.
  playsWell: That does it.
  needsWins: It needs {wins} {wins:win|wins}.
  tooManyLosses: It may lose at most {losses}.
  enter: Enter this player
  entered: This is now your player. It ran without a fault in a few games against random moves, which are too few to show how good it is.
  notEntered: This player does not count as done, since it has a fault. Mend it, and enter it again.
fact:
  state: The state
  turn: The one to move
  winner: The result
  table: What is on the table
entry:
  about: Your player will meet every other player in your class. It is the function strategy, in the file beside this text.
  step1: Change the function called strategy, at the end of the file. Try it in the Computer tab.
  step2: Press “Enter this player”. Press it again whenever you have a better one.
  step3: Hand in your homework.
  rules: The tournament uses your teacher's copy of the rules. Your player sees only what its seat may know, and keeps nothing from one move to the next. If it crashes or runs too long, it loses that game.
  differs: The player that you entered is not the text that is here now.
  showEntered: Show the one that I entered
  file: Or enter a player's file, in JavaScript or Python
  toHomework: Back to the homework
  noGame: This game is not here. Open your teacher's homework link again.
  otherLang: You entered a player in {lang}. Choose that language above to see it.
