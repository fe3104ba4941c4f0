game:
  name: Duel
  about: You against the computer, card for card. The smallest machine here.
seat:
  computer: Computer
state:
  ready: Ready
  drawing: Drawing
  roundOver: Round over
arrow:
  ready:
    draw: draw
  drawing:
    mayDraw: draw, if allowed
    compare: compare
    next: clear
  roundOver:
    next: clear
move:
  draw: Draw
  compare: Compare
  next: Clear
say:
  start: The table is empty. Draw a card to begin.
  cleared: The table is cleared, and the machine is ready again.
  drew: You drew {card} and have {player}. The computer drew one face down.
  drewBust: 'You drew {card} and have {player}: over 21, so no more cards.'
  win: 'You win: {player} beats {computer}.'
  lose: 'You lose: {computer} beats {player}.'
  push: 'A push: you both have {player}.'
  bustPlayer: 'You lose: {player} is bust, and the computer has {computer}.'
  bustComputer: 'You win: the computer is bust with {computer}.'
  bustPlayerComputer: 'A push: {player} and {computer} are both bust.'
why:
  mayDraw: '{total} is 21 or less.'
  bust: '{total} is over 21.'
rules:
  title: Duel · A is 1, J 11, Q 12, K 13
  values: The deck is endless. An ace is 1, a jack 11, a queen 12 and a king 13.
  draw: Each draw gives you one card, and the computer one face down. You may draw while you have 21 or less.
  compare: 'Compare when you like: the higher total wins, and equal totals push.'
  bust: Over 21 is bust. One bust loses; two busts push.
  source: This is the game in the manual of a student's Java program.
gloss:
  pipTotal: Adds up the cards.
  mayDraw: May this hand take another card?
  startRound: Gets the deck ready for a new round.
  drawCards: Gives one card to the player and one to the computer.
  turnOver: Turns the computer's cards face up.
  whoWins: Decides the player's outcome from the two totals.
  compareHands: Adds up both hands and stores the outcome.
  clearTable: Takes every card off the table.
score:
  value: Rounds won
plain:
  drewLast: You drew {card} and have {player}. You may draw no more.
  win: You win. You have {player}, and the computer has {computer}.
  lose: You lose. You have {player}, and the computer has {computer}.
  push: A push. You have {player}, and the computer has {computer}.
  undecided: The round ended with no outcome. You have {player}, and the computer has {computer}.
