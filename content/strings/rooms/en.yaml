connection:
  connected: Connected
  connecting: Connecting…
  looking: Looking for the room…
  unanswered: No room answers to this code. Check it, and that the room is open on its host's device.
  openerAway: Waiting for the host's device
  openerGone: The host's device has been away for a while. The room may have closed.
  unreachable: Not connected. Trying again…
  refused: The relay turns this site away. Tell your teacher.
  mismatched: The host has another version of this site. Both of you, reload.
  elsewhere: This room is now open in another tab.
  locked: This room is locked. You will get in if it is unlocked.
  full: This room is full.
  removed: You have been removed from this room.
  closed: This room has closed.
  left: You have left this room.
room:
  offline: Rooms could not be loaded. Check the connection, then reload the page.
  noRelay: This site has no live rooms, so there is no code to join by. Ask your teacher for a link.
  plainRelay: This site is on https, so it cannot reach a relay whose address begins with ws://. It needs wss://.
  howToGet: A teacher can name a relay in one line of the site's settings, or serve the site from a laptop.
  steps: See the steps
  byLinkInstead: You can still play a friend. Choose a game, and after each turn you get a link to send.
  shareInstead: 'You can still send a link after each move, with Share:'
  changedRules: Rooms play by the usual rules, and this game has changed ones. Undo the changes, or make the game in the studio.
  notStored: This browser cannot store the room, as its storage is full or blocked. Keep this tab open.
  useHere: Use it here
  joinOne: Join a room
  code: The room's code
  next: Next
  notACode: A code is nine letters and digits, such as K7Q-M39-XFD.
  fromStudio: 'For a game of your own, press Share there:'
  yours: Rooms that this browser is in
  forget: Forget
  reallyForget: Forget it for good?
  reallyForgetOwn: Forget it, and tell nobody in it?
  named: Room {code}
  goOnAs: Go on as
  someoneElse: Or join as someone else
  name: Your name
  join: Join
  whoSeesName: Only the people in the room see it.
  otherCode: Use another code
  loading: Loading the game…
  untitled: A game from the studio
  seats: Seats
  clock: Each player's time
  minutes: '{minutes} min'
  noClock: No clock
  youDeal: Your device shuffles and deals, so it knows the deal, and the game waits while its page is closed. Guests are sent only what their seat may see.
  youKnowDeal: Your device deals, so it knows the deal. No guest's does.
  openerKnowsDeal: The host's device deals, so it knows the deal. No guest's does.
  fingerprint: 'The deal''s fingerprint:'
  scanOrType: Scan this, or go to this address and type the code.
  link: Or send the link
  otherAddress: If that does not open, try this computer's other address
  onlyHere: Only this computer can open this address. For other devices, start the site with --host.
  invite: Invite
  people: 'In the room: {count}'
  opener: host
  you: (you)
  away: away
  remove: Remove
  reallyRemove: Really remove?
  lock: Lock the room
  lockAbout: Until it is locked, anyone with the code can join, even someone you removed.
  isLocked: The room is locked.
  computer: Computer
  freeSeat: Free
  sit: Take this seat
  stand: Just watch
  toComputer: Give it to the computer
  freeIt: Free this seat
  wantsRematch: ready for a rematch
  sending: Sending…
  fault: The game cannot go on.
  isOver: The game has ended.
  watching: You are watching.
  notYourTurn: It is not your turn.
  stillSending: Your last move is still on its way.
  outOfIt: You are no longer in this room
  oneSeat: This game has one seat, so friends can only watch. A studio game gets more from its function turn.
  rematch: Rematch
  replay: Step through it with X-ray
  resign: Resign
  reallyResign: Really resign?
  end: End the game
  reallyEnd: End it for everyone?
  close: Close the room
  reallyClose: Close it for everyone?
  leave: Leave the room
  reallyLeave: Really leave?
  done: Done
  earlier: 'Earlier:'
  gameNumber: game {number}
  whoSees: This game draws one table for all its players. Who may see it?
  sampleTable: The table, in a trial game
  tableIsSecret: Only the player in turn. It may show a hand or another secret.
  tableIsPublic: Everyone, all the time. Nothing on it is secret.
turn:
  waiting: The game begins when every seat is taken
  sitOrWatch: Take a seat, or just watch
  yours: Your turn
  theirs: '{name}''s turn'
  computer: The computer's turn
  anyone: Any player may go on
  players: Waiting for the players
  free: Seat {seat} needs a player
ending:
  over: The game is over
  won: '{name} wins'
  resigned: '{name} resigned'
  timedOut: '{name} ran out of time'
  left: '{name} left'
  ended: The host ended the game
  shared: '{names} share the win'
verdict:
  checking: Checking the record…
  true: ✓ The record matches the fingerprint from the start, and leads to this table.
  otherDeal: 'The record does not match the fingerprint from the start: the host''s device changed the deal.'
  otherTable: The record does not lead to the table that you were shown. The host's device dealt otherwise, or has another version of this site.
  unchecked: You came after the game, so this device has no fingerprint to check the record by.
  notLoaded: The record could not be checked. Check the connection, then reload the page.
class:
  title: Live class
  about: Press “Teach live” in any lesson or in the projector view. Students' screens then follow yours, and you can count their votes.
  tryIt: Go to the first lesson
  teacher: Teacher
  leads: leads the class
  openerAway: Waiting for the teacher's device
  openerGone: The teacher's device has been away for a while. The class may have ended.
  here: '{count} here'
  join: Join the class
  students: 'Students here: {count}'
  stuckCount: '{count} stuck'
  notFollowed: Students stay where you last were.
  end: End the class
  reallyEnd: End it for everyone?
  unfinished: This browser has a class that was never ended.
  goOn: Go on with {code}
  new: Open a new class
  private: Only your device is told this. Freeze the projector if the room should not see it.
  nobody: Nobody has joined yet.
  isStuck: stuck
  isSlow: '{minutes} min at it: stuck?'
  otherPage: Another page
  withYou: following
  onTheirOwn: on their own
  following: Following the teacher
  comeBack: Back to the class
  stuck: I'm stuck
  teacherSees: The teacher alone sees which page of this site you are on, and whether you are stuck.
  leave: Leave the class
  blocked: This is a live class, which needs the browser's storage, and that is blocked here. Open the link in a tab of its own.
  predictionHeld: Saved. The answer comes when the teacher shows it.
  stopFollowing: Stop following
  hide:
    next: Hide what comes next
    text: Hide the text
vote:
  title: Vote
  askPrediction: Ask the prediction
  askMove: Ask “which move?”
  move: Which move?
  arrow: Which arrow does the machine take next?
  predictFirst: Settle the prediction first.
  notInTask: In the task, each student has a game of their own.
  noMoves: There is no move to make here. Step back first.
  answered: '{count} of {of} answered'
  show: Show the spread
  again: Discuss, and vote again
  second: Second vote
  playTruth: Play the truth
  playChoice: Play the class's choice
  tie: No move leads. Press the one to play.
  done: Put it away
  cancel: Cancel
  goBack: Go back to its page
  truth: What really happens
  played: Played
  yours: yours
  choose: Choose one.
  counted: ✓ Counted. You can still change it.
  elsewhere: The class is voting. Press “Back to the class” to answer.
relay:
  test: Test my relay
  about: It tries the load of a class of 40 on this site's relay, which can take half a minute. Try it on the school's network.
  testing: Testing…
  progress: Testing… {devices} of {wanted} devices connected.
  works: ✓ {host} works from this device. It carried a class of {devices} devices, and the last answer came back in {ms} ms.
  unreachable: '{host} cannot be reached. Check its WebSocket port and path, and whether this network blocks that port.'
  refused: '{host} answers, but turns this site away. Check the user name and password in its address, that this user may use topics under faceup/, and that the broker has connections to spare.'
  silent: '{host} connects, but did not pass the message on. It must allow messages of at least 120 kB, on topics under faceup/.'
  crowded: '{host} took only {devices} of the 41 connections that a class of 40 needs. Check its limit, and whether another class is using it.'
  slow: '{host} lost or held up messages under the load of a class. It must allow each device five messages a second.'
