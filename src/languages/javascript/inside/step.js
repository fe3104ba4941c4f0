import { totalRolls } from './built-ins.js';
import { stringify } from './cost.js';
import { host } from './host.js';
import { Offers } from './offers.js';
import { Picker } from './picker.js';
import { Simulation } from './simulation.js';

// Makes one player's move, and lists the next player's. languages/simulation.ts has the request.

/** @typedef {import('../../simulation.ts').MoveEvent} MoveEvent */
/** @typedef {import('./types.d.ts').FileRules} FileRules */

const AFTER = { type: 'after' };
const MAX_PAUSES = 1000;
/** For sampling a large range. It is fixed, so that a position has one list of moves. */
const NUMBERS_SEED = 20_260_101;

/** @type {(simulation: Simulation, only?: MoveEvent[]) => MoveEvent[]} */
function legalMoves(simulation, only) {
  const offers = new Offers(simulation.show(simulation.turn()), new Picker(NUMBERS_SEED), true);
  const wanted = only?.map(({ type, value }) => `${type}:${value}`);
  const moves = [];
  for (const { type, values, isTyped } of offers.list) {
    for (const value of values) {
      if (wanted && !wanted.includes(`${type}:${value}`)) continue;
      if (simulation.arrowFor(type, value)) moves.push({ type, value, isTyped });
    }
  }
  return moves;
}

/** @type {(simulation: Simulation, event: MoveEvent | undefined, onMove: () => unknown) => number} */
function moveAndWait(simulation, event, onMove) {
  const before = simulation.state;
  if (event && !simulation.tryMove(event)) throw new Error('The move is refused.');
  if (event) onMove();
  // A player gets one move in each pause.
  let hasHadMove = event !== undefined && simulation.state === before;
  let pauses = 0;
  while (simulation.current.hasDelay && !simulation.current.isOver && pauses < MAX_PAUSES) {
    if (!hasHadMove && legalMoves(simulation).length > 0) break;
    if (!simulation.tryMove(AFTER)) break;
    onMove();
    hasHadMove = false;
    pauses++;
  }
  return pauses;
}

/** @type {(simulation: Simulation) => { winner: unknown } | undefined} */
const endingOf = (simulation) =>
  simulation.current.isOver ? { winner: simulation.winner() } : undefined;

/** @type {(rules: FileRules, request: import('../../simulation.ts').StepRequest) => string} */
export function step(rules, request) {
  const { event, lists, only } = request;
  const simulation = new Simulation(rules, request);
  const pauses = moveAndWait(simulation, event, host.onMove);
  const ending = endingOf(simulation);
  const position = { state: simulation.state, game: rules.save(simulation.game) };
  const moves = lists && !ending ? legalMoves(simulation, only) : [];

  /** @type {(move: MoveEvent) => object} */
  function outcomeOf(move) {
    const trial = new Simulation(rules, position);
    const rolls = totalRolls();
    moveAndWait(trial, move, () => {});
    host.onMove();
    return { usesChance: totalRolls() > rolls, ending: endingOf(trial) };
  }

  const player = simulation.turn();
  const outcomes = lists === 'outcomes' ? moves.map(outcomeOf) : [];
  return stringify({ ...position, pauses, player, ending, moves, outcomes });
}
