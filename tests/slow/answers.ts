// For each rule that an exercise is about: a right answer written another way, and a near miss.
// An answer is whole code, or a change to the true rule.
export const ANSWERS = {
  cardValue: [
    `const cardValue = (c, v) => { const n = { A: 1, J: 11, Q: 12, K: 13 }[c[0]] ?? parseInt(c); return v == 'pips' ? n : n == 1 ? 11 : Math.min(n, 10) }`,
    ['pips > 10', 'pips > 11'],
  ],
  handTotal: [
    `function low(card: Card, values: Values): number { return isHighAce(card, values) ? 1 : cardValue(card, values) }
     function handTotal(cards, values) { const sum = cards.reduce((n, c) => n + low(c, values), 0)
       return sum <= 11 && cards.some((c) => isHighAce(c, values)) ? sum + 10 : sum }`,
    ['while (', 'if ('],
  ],
  handStatus: [
    ['total > 21', '22 <= total'],
    ['total === 21', 'total === 21 && hand.cards.length < 3'],
  ],
  dealerMustDraw: [
    ['total < options.dealerStands', 'total <= options.dealerStands - 1'],
    ['total < options.dealerStands', 'total <= options.dealerStands'],
  ],
  decideOutcome: [
    ['mine > theirs', 'theirs - mine < 0'],
    ['mine > theirs', 'mine >= theirs'],
  ],
  settleSeat: [
    ['addChips(chips, paid)', 'chips + paid'],
    ['addChips(chips, paid)', 'isNatural(dealer, options) ? chips - hand.bet : chips + paid'],
  ],
  payout: [
    ['(bet * pays) / per', 'Math.round((10 * bet * pays) / per) / 10'],
    ['(bet * pays) / per', 'Math.round((bet * pays) / per)'],
  ],
  checkBet: [
    ['bet % unit !== 0', '!Number.isInteger(bet / unit)'],
    ['bet > seatInTurn', 'bet >= seatInTurn'],
  ],
  dealCard: [
    ['seat < table.seats.length', 'seat < Math.min(table.seats.length, 4)'],
    ['seat < table.seats.length', 'seat < Math.min(table.seats.length, 2)'],
  ],
  whoWins: [
    `function whoWins(a, b) { [a, b] = [a, b].map((n) => (n > 21 ? 0 : n)); switch (Math.sign(a - b)) { case 1: return 'win'; case 0: return 'push'; default: return 'lose' } }`,
    ['player > 21 && computer > 21', 'player > 21 && computer === player'],
  ],
  clearTable: [
    `function clearTable({ shoe }) { return { shoe, outcome: null, faceUp: false, computer: [], player: [] } }`,
    ['player: []', 'player: duel.player.slice(1)'],
  ],
  areNeighbours: [
    ['across + along', 'Math.hypot(across, along)'],
    ['across + along === 1', '[1, 4].includes(Math.abs(placeOf(from) - placeOf(to)))'],
  ],
  canTake: [
    ['rankOf(piece) >= rankOf(target)', "'KGMRNCP'.indexOf(mine) <= 'KGMRNCP'.indexOf(theirs)"],
    ['>= rankOf', '> rankOf'],
  ],
  findScreens: [
    `function findScreens(board, from, to) { return squaresBetween(from, to).filter((s) => pieceAt(board, s) != '-') }`,
    ['pieceAt(board, square) !== EMPTY', 'colourOf(pieceAt(board, square))'],
  ],
  classifyMove: [
    ['screens === 0', '!screens'],
    ['screens === 0', 'screens === 0 && areNeighbours(from, to)'],
  ],
  hasNoMove: [
    ['mine && canMove(board, from)', '(mine ? canMove(board, from) : false)'],
    ['mine && canMove(board, from)', 'colourOf(pieceAt(board, from)) && canMove(board, from)'],
  ],
};

const EMPTY_RANKS = '/----/----/----/----/----/----';

/** For each hunt, the changes to its record that expose its bug. */
export const EXPOSING = [
  ['dealer-stops-early', 'cards=10,10,9,6&moves=deal,stand'],
  ['stubborn-ace', 'cards=10,A,9,4,7&moves=deal,stand'],
  ['unlucky-eleven', 'cards=5,10,6,7,A&moves=deal,hit'],
  ['missed-twenty-one', 'cards=10,10,10,7,A&moves=deal,hit'],
  ['upside-down', 'cards=10,10,8,10&moves=deal,stand'],
  ['charged-twice', 'cards=10,A,9,K&moves=deal'],
  ['missing-half', 'cards=A,9,K,9&moves=bet5,deal'],
  ['heavy-kings', 'cards=K,7,2,9&moves=deal'],
  ['no-room', 'seats=4&moves=deal,deal,deal,deal'],
  ['never-reached', 'cards=K,K,9,9&moves=draw,draw,compare'],
  ['leftovers', 'cards=K,2,9&moves=draw,next,draw'],
  ['wrong-way-round', `board=pG--/----${EMPTY_RANKS}&turn=black`],
  ['point-blank', `board=Cp--/----${EMPTY_RANKS}`],
  ['endless-wait', `board=pR--/N---${EMPTY_RANKS}`],
];

export function changedRecord(record, changes) {
  const fields = Object.fromEntries([
    ...new URLSearchParams(record),
    ...new URLSearchParams(changes),
  ]);
  return Object.entries(fields)
    .map((field) => field.join('='))
    .join('&');
}
