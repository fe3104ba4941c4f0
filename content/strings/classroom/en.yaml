teach:
  set: Tick lessons, and get a link
  mark: Drop the hand-ins, and get scores
  plans: With the misconceptions to expect
  worksheet: One page, to print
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
homework:
  none: No homework is open. Follow the link from your teacher.
  left: 'Left to do: {count}'
  allDone: All done. Now hand it in.
  due: 'Due: {time}'
  toDo: To do
  gone: 'Items in this link that are not on this site, and do not count: {count}. If the homework is new, reload the page.'
  handIn: Hand in
  how: 'Send your teacher the file, or the code: they hold the same. Inside a chat program, where downloads fail, use the code.'
  file: Download my file
  code: Show my code
  codeLabel: Paste all of it, from FACEUP to END
  nameFirst: First say who you are, above.
  load: Bring work from another device
  loadHow: Load your own file or code. It is merged with what you have done here, and nothing that you passed is lost.
  merged: The work of {who} is merged into this browser.
  notStored: This browser is not storing anything, so work done in the lessons will not reach this page. Open the link in an ordinary browser tab.
  privacy: Your name and your work stay in this browser, where others who use it can see them, until its site data is cleared. Nothing is sent anywhere. The file and the code hold your name and all your answers.
intake:
  files: Drop files here, or choose them
  codes: Or paste codes
  read: Read the codes
  pasted: Pasted code
handIn:
  cutShort: It is cut short. Ask for it again, whole.
  otherKind: It is not a Face Up hand-in.
  newer: It is from a newer version. Reload this page, or update the site.
  tooBig: It is over 2 MB, which no hand-in is.
  damaged: 'It is damaged: a part is missing or changed. Ask for it again.'
  unreadable: It cannot be opened. If it is a folder, drop the files inside it.
roster:
  title: Roster (optional)
  paste: Paste class, seat and name from a spreadsheet
  example: 3B, 1, Name
  file: Or open a CSV file
  count: 'Students on the roster: {count}'
  skipped: 'Left out, for want of a seat number or a name: {rows}'
  empty: No students found. Each row needs a seat number and a name.
  garbled: That file is not UTF-8 text. Copy the cells and paste them here, or save it as “CSV UTF-8”.
mark:
  title: Mark homework
  marking: 'Marking:'
  noLink: You came without a homework's link, so the homework that most hand-ins name is the one marked.
  handIns: Hand-ins
  working: Marking
  failed: Marking could not run. Reload the page, and drop the files again.
  scores: Scores
  count: 'Handed in: {count}. Missing: {missing}.'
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
  honest: "Each item done is one point; a wrong prediction costs nothing. Every answer is run again here, so editing a score into a file gains nothing. This does not stop copying: a student can hand in a friend's answers, and times come from the student's own clock. Hand-ins and the roster never leave this tab, and are gone when you close it."
  notJudged: '? Not judged'
note:
  missing: Missing.
  later: 'Handed in {count} times: the latest counts ({source}).'
  late: Late.
  notListed: Not on the roster.
  signedAs: Signed as {who}.
  otherHomework: Handed in from another homework's link.
  notJudged: 'Not judged, since the code did not answer: {items}.'
