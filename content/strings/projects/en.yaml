teach:
  setProject: A brief and a rubric, in one link
  markProject: Play each team's game, score it, and fill the arcade
panel:
  charts: Charts
  changes: What differs
rubric:
  plays: It plays to an end, by the rules that it states
  machine: The states and arrows fit the game
  code: 'The code is clear: good names, short functions'
  tests: Tests take every arrow, and the playtest is clean
  idea: It has an idea of its own
  report: The report explains the choices and the difficulties
project:
  set: Set a project
  mark: Mark a project
  usualTitle: Make a game
  usualBrief: In teams of two or three, make a game in the studio. Hand in one file for the team, and your report.
  title: Title
  brief: What to do
  rubric: Rubric
  criterion: Criterion {number}
  pointsFor: Points for criterion {number}
  removeCriterion: Remove criterion {number}
  addCriterion: Add a criterion
  total: '{points} {points:point|points} in all'
  unsound: Give each criterion a name, and a whole number of points from 1 to {most}.
  link: The link for the class
  toMarking: Mark this project
  keepLink: The link holds all of this, so bookmark this page. Editing it later keeps the marks already given. For another project, come here afresh from Teach.
  noLink: 'Open the link that your teacher gave you. If you did, it is cut short: ask for it again, whole.'
  team: Team
  mates: One of you hands in for all. Who made it with {name}?
  mate: Teammate {number}
  addMate: Add a teammate
  game: Game
  hasFault: This game's file has a fault, so your teacher could not play it. Mend it in the studio first, if you can.
  saveFile: Save the team's file
  toReport: Make its report
  saved: “{game}” is saved, under the names {names}. Now send that file to your teacher.
  noGame: "You have no project in this browser. Make one, or open your team's file, here:"
  noLinkMarking: "Open this page from the project's whole link, or just drop the files: they carry the rubric."
  editRubric: Edit the rubric
  drop: Drop the teams' files here, or a zip of them, or choose them
  isHomework: This is a homework's hand-in. Open it under Teach, on the page for marking homework.
  otherKind: This is not a team's file. Ask for the one that “Save the team's file” makes, on the project's link.
  notKept: This browser's storage is full or blocked. Export the scores before you close this tab.
  teams: Teams
  views: Views of the game
  late: Late.
  forAnother: This is for another project, “{title}”, and has been put with that one.
  several: Handed in {count} {count:time|times}.
  markedEarlier: The marks were given on another of its hand-ins.
  inSeveral: Named by {count} {count:team|teams}; the best score counts.
  unmarked: Not fully marked.
  whichHandIn: The hand-in that counts
  outOfRange: Give from 0 to {most}.
  comment: Comment
  nextTeam: Next team
  removeTeam: Take this team off the list
  comparedWith: Compared with
  beganAs: '{name} (what it began as)'
  changed: 'Lines added: {added}. Removed: {removed}.'
  rows: 'One row for each student: {count} in all. With a roster, it also shows who is missing.'
  keptHere: Hand-ins and marks stay in this browser until you clear them.
  clear: Clear this project's marking
  reallyClear: Really delete every mark?
  others: 'Other projects marked in this browser:'
  overlaps: It shares a student with the team of {names}.
  points: Points
  cutShort: This project's link is cut short. Open the whole link, or its marking page, to edit it.
  setAnew: Set a new project instead
  withFix: You are playing a mended copy. The hand-in is unchanged.
  asHandedIn: Play it as handed in
  untitled: Untitled game
  reading: Reading the files
  combine: They are one team
  separate: Make them separate teams again
  takenOff: The team of {names} is off the list. Its marks are kept.
  markedTwice: It has been given two different sets of marks.
  otherMarks: It was also given {points}.
  keepAbove: Keep the marks above
  useOther: Use these instead
  oldScale: Marked before the rubric's points were changed.
  rescaled: “{name}” was out of {old} when {count} {count:team was|teams were} marked, and is now out of {points}. Until you choose, those marks count as you gave them, up to {points}.
  scale: Scale them to {points}
  cap: Keep them, but at most {points}
  keepNumbers: Keep them as they are
  removed: “{name}” is removed.
  notCounted: “{name}” is out of the rubric. Its marks are kept, and do not count.
  memberIs: '{signed} counts as {who}.'
  memberLeftOut: '{signed} is left out.'
arcade:
  title: The class arcade
  lead: Games made in the studio. Play one, see inside it, or remix it into your own.
  empty: The games that a class makes are shown here, for anyone to play. There are none yet.
  by: By {names}
  include: Show the game by {names} in the arcade
  withNames: Show the students' names. Anyone on the web can then read them.
  pack: Download the ticked games ({count})
  packing: Trying each game…
  leftOut: The game by {names} is left out. {why}
  how: Unzip it. In your copy on GitHub, open content/games, choose Add file, then Upload files. The site then has an Arcade page. To take a game down, delete its two files there. With names off, every name that this page knows is taken out of the code. It cannot know a nickname.
  crashes: It crashes. {crash}
  needsNames: 'It no longer runs once these names are taken out: {removed}.'
  namesRemoved: 'Taken out of the game by {names}: {removed}.'
  make: Make a game in the studio
  teachers: For the teacher
  collect: Set a project, and collect the teams' files.
  download: On the marking page, tick the games to show, download them, and unzip them.
  upload: Upload the files to content/games/ in your own copy of the site.
