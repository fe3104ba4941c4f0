import { lowestBit, type Position } from './position.ts';
import { MOST } from './score.ts';
import { BLACK, CANNON, GENERAL, NEIGHBOURS, NONE, RINGS, SOLDIER } from './tables.ts';

const MATERIAL_SPAN = 20_000;
/** In 256ths of a piece's worth: how much a hunter at each distance weighs on it, and a second one. */
const NEAREST = Int32Array.of(0, 24, 28, 21, 18, 14, 11, 8, 6, 4, 2, 0);
const SECOND = Int32Array.of(0, 22, 24, 18, 14, 11, 8, 6, 4, 2, 1, 0);
/** The same, for a closely hunted piece, by how many safe squares it has. */
const CORNERED = Int32Array.of(64, 24, 8, 0, 0);
const FREEDOM = 12;

const spread = (bits: number): number =>
  ((bits & ~0x11111111) >>> 1) | ((bits & ~0x88888888) << 1) | (bits << 4) | (bits >>> 4);

/** The bits of a set that has at most four. */
function countFew(bits: number): number {
  const second = bits & (bits - 1);
  const third = second & (second - 1);
  return +(bits !== 0) + +(second !== 0) + +(third !== 0) + +((third & (third - 1)) !== 0);
}

// Rows of 16: each piece's worth, and in the two spare places which armies it is for and red's lead.
const ARMIES = 7;
const LEAD = 15;
export const worths = new Int32Array(4096 * 16);

/** A piece is worth more, the fewer enemies are left that can take it. */
function rawWorth(alive: Int32Array, piece: number, total: number): number {
  const [kind, mine, theirs] = [piece & 7, piece & BLACK, ~piece & BLACK];
  if (kind === CANNON) return 90 + 6.5 * total;
  let hunters = alive[theirs | kind] / 2 + (kind === GENERAL ? 0.16 * alive[theirs | SOLDIER] : 0);
  for (let above = kind === SOLDIER ? 1 : 0; above < kind; above++)
    hunters += alive[theirs | above];
  const againstGeneral = kind === SOLDIER ? (130 * alive[theirs]) / (alive[mine | SOLDIER] + 1) : 0;
  return 35 + 560 * 0.72 ** hunters + againstGeneral;
}

/** A lead is worth less if some enemy piece has too few hunters to be cornered. */
function shareOfLead(alive: Int32Array, leader: number): number {
  let fewest = 2;
  for (let kind = 0, hunters = 0; kind <= SOLDIER; kind++) {
    if (kind !== CANNON) hunters += alive[leader | kind];
    const exceptions =
      kind === GENERAL ? alive[leader | SOLDIER] : kind === SOLDIER ? -alive[leader] : 0;
    if (alive[(leader ^ BLACK) | kind] > 0) fewest = Math.min(fewest, hunters + exceptions);
  }
  return [0.5, 0.8, 1][fewest];
}

function fillRow({ alive, armies }: Position, row: number): void {
  const pieces = [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14];
  const total = pieces.reduce((sum, piece) => sum + alive[piece], 0);
  const raw = pieces.map((piece) => rawWorth(alive, piece, total));
  const sides = [0, 0];
  pieces.forEach((piece, index) => (sides[piece >> 3] += raw[index] * alive[piece]));
  // As a share of all that is left, so that the side ahead likes to trade.
  const scale = MATERIAL_SPAN / (sides[0] + sides[1] + 900);
  pieces.forEach((piece, index) => (worths[row | piece] = raw[index] * scale));
  worths[row | LEAD] =
    (sides[0] - sides[1]) * scale * shareOfLead(alive, sides[0] > sides[1] ? 0 : BLACK);
  worths[row | ARMIES] = armies;
}

/** Where in `worths` these armies' row begins. */
export function rowOf(position: Position): number {
  const row = (Math.imul(position.armies, 0x9e3779b1) >>> 20) << 4;
  if (worths[row | ARMIES] !== position.armies) fillRow(position, row);
  return row;
}

/** How free one side's pieces are, less how hard they are hunted. This is what chases a won ending down. */
function comfort({ squares, sides }: Position, side: number, row: number): number {
  const mine = side << 3;
  const theirs = mine ^ BLACK;
  let score = 0;
  let above = 0;
  for (let kind = 0; kind <= SOLDIER; kind++) {
    let pieces = squares[mine | kind];
    const equals = squares[theirs | kind];
    if (pieces !== 0) {
      const hunters =
        kind === GENERAL
          ? squares[theirs | SOLDIER]
          : kind === SOLDIER
            ? above & ~squares[theirs]
            : above;
      const prey = kind >= CANNON ? 0 : sides[side ^ 1] & ~above & ~hunters;
      const safe = (squares[NONE] | prey) & ~spread(kind === CANNON ? hunters : hunters | equals);
      const worth = worths[row | mine | kind];
      for (; pieces !== 0; pieces &= pieces - 1) {
        const square = lowestBit(pieces);
        const ways = countFew(NEIGHBOURS[square] & safe);
        score += FREEDOM * ways;
        if (hunters === 0) continue;
        let far = 1;
        while ((RINGS[(square << 4) | far] & hunters) === 0) far++;
        let pressure = NEAREST[far] + (far <= 2 ? CORNERED[ways] : 0);
        const near = RINGS[(square << 4) | far] & hunters;
        const others = (hunters ^ (near & -near)) | (kind === CANNON ? 0 : equals);
        if (others !== 0) {
          for (far = 1; (RINGS[(square << 4) | far] & others) === 0;) far++;
          pressure += SECOND[far];
        }
        score -= (worth * pressure) >> 8;
      }
    }
    if (kind !== CANNON) above |= equals;
  }
  return score;
}

/** How good a position is for the side to move. Face-down pieces count for their owner. */
export function evaluate(position: Position): number {
  const row = rowOf(position);
  const forRed = worths[row | LEAD] + comfort(position, 0, row) - comfort(position, 1, row);
  return Math.max(1 - MOST, Math.min(MOST - 1, position.side === 0 ? forRed : -forRed));
}
