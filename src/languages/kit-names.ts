/** What a game's file may call without making it. Each is explained by the string `kit.NAME`. */
export const KIT = {
  text: 'text(words)',
  button: 'button(label, event, value)',
  cards: 'cards(list, event)',
  grid: 'grid(cells, columns, moves)',
  disc: 'disc(player)',
  piece: 'piece(letter)',
  dice: 'dice(list, event)',
  score: 'score(label, value)',
  number: 'number(label, event, least, most)',
  field: 'field(label, event, examples)',
  row: 'row(parts)',
  tile: 'tile(things, look)',
  picture: 'picture(name)',
  seats: 'seats(hands, player, notes)',
  background: 'background(colour)',
  sound: 'sound(name)',
  fromTo: 'fromTo(value)',
  random: 'random(n)',
  shuffle: 'shuffle(list)',
  newDeck: 'newDeck()',
  lookAhead: 'lookAhead(move)',
};

/** What a file may declare, for the site to use. Each is explained by the string `own.NAME`. */
export const OWN = {
  title: 'title',
  machine: 'machine',
  start: 'start()',
  show: 'show(game, player, state)',
  turn: 'turn(game)',
  winner: 'winner(game)',
  strategy: 'strategy(game, moves, player)',
  hidden: 'hidden',
  hiddenFromOthers: 'hiddenFromOthers',
  pictures: 'pictures',
  tests: 'tests',
};

/** The words of a machine. Each is explained by the string `word.NAME`. */
export const MACHINE_WORDS = {
  machine: ['initial', 'states', 'on'],
  state: ['on', 'always', 'after', 'entry', 'exit', 'tags', 'description', 'type'],
  arrow: ['guard', 'actions', 'target', 'reenter'],
};
