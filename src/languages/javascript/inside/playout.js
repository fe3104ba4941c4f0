import { stringify } from './cost.js';
import { host } from './host.js';
import { Offers } from './offers.js';
import { Picker } from './picker.js';
import { Simulation } from './simulation.js';
import { hasNews } from './table-news.js';

// Plays random moves for the playtest and the computer. languages/simulation.ts has the request.

/** @typedef {import('../../simulation.ts').MoveEvent} MoveEvent */
/** @typedef {import('./types.d.ts').FileRules} FileRules */

/** @type {MoveEvent | undefined} It outlasts a call that is stopped. */
let tried;

export const lastTried = () => stringify(tried ?? null);

/** @type {(simulation: Simulation, offers: Offers, picker: Picker, reply: { misses: number }) => MoveEvent | undefined} */
function makeAnyMove(simulation, offers, picker, reply) {
  /** @type {number[]} A shuffle that is done only as far as it is needed. */
  const swapped = [];
  for (let left = offers.count; left > 0; left--) {
    const pick = picker.below(left);
    tried = offers.at(swapped[pick] ?? pick);
    if (simulation.tryMove(tried)) return tried;
    swapped[pick] = swapped[left - 1] ?? left - 1;
    if (offers.hasInput) reply.misses++;
  }
  return undefined;
}

/** @type {(simulation: Simulation, player: number, picker: Picker) => Offers} */
function offersAt(simulation, player, picker) {
  const table = simulation.show(player);
  const offers = new Offers(table, picker, false);
  if (simulation.current.hasDelay) offers.add('after', [undefined]);
  const needsCheck = simulation.isChecked && hasNews(table, offers.count);
  if (needsCheck && !host.checkTable(simulation.state, stringify(table)))
    throw new Error('The table is wrong.');
  return offers;
}

/** @type {(rules: FileRules, request: import('../../simulation.ts').PlayoutRequest) => string} */
export function playOut(rules, request) {
  const { first, most, isChecked = false, reusesOffers } = request;
  const simulation = new Simulation(rules, request);
  simulation.isChecked = isChecked;
  const picker = new Picker(request.seed);
  /** @type {Record<string, Offers>} */
  const reused = {};
  /** @type {{ moves: MoveEvent[], players: number[], misses: number }} */
  const reply = { moves: [], players: [], misses: 0 };
  tried = undefined;

  if (first && simulation.tryMove(first)) host.onMove();
  while (reply.moves.length < most && !simulation.current.isOver) {
    const player = simulation.turn();
    const offers = reused[simulation.state] ?? offersAt(simulation, player, picker);
    if (reusesOffers) reused[simulation.state] = offers;
    const move = makeAnyMove(simulation, offers, picker, reply);
    tried = undefined;
    if (!move) break;
    reply.moves.push(move);
    reply.players.push(player);
    if (!host.onMove()) break;
  }

  const { state, game, visited, current } = simulation;
  const hasEnded = current.isOver && reply.moves.length < most;
  // The last table is drawn too, since that may crash.
  if (hasEnded && isChecked) offersAt(simulation, simulation.turn(), picker);
  return stringify({
    ...reply,
    state,
    game: isChecked ? rules.save(game) : '',
    visited: [...visited],
    seed: picker.seed,
    ending: hasEnded ? { winner: simulation.winner() } : undefined,
  });
}
