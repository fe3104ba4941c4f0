// Steps the flat machine as XState does, on a `game` that stays in the interpreter. A property
// test holds the two equal. At anything unusual it throws, and XState makes that move.

/** @typedef {import('../../program.ts').FileArrow} FileArrow */
/** @typedef {import('../../program.ts').FileMachine} FileMachine */
/** @typedef {import('../../program.ts').FileState} FileState */
/** @typedef {import('../../simulation.ts').MoveEvent} MoveEvent */
/** @typedef {import('./types.d.ts').FileRules} FileRules */

/** @typedef {{ guard?: string, target: string, actions: string[] }} Arrow With its `exit` and `entry` actions. */
/** @typedef {{ on: Map<string, Arrow[]>, always: Arrow[], final: boolean, isOver: boolean, hasDelay: boolean }} State */

const ANY_STATE = '*';
const MAX_AUTOMATIC_ARROWS = 500;
const MAX_PLAYERS = 12;

/** @type {(machine: FileMachine, from: FileState, arrow: FileArrow) => Arrow} */
function arrowFrom(machine, from, arrow) {
  const target = machine.states.find(({ name }) => name === arrow.target) ?? from;
  const leaves = arrow.target !== undefined && (arrow.target !== arrow.from || arrow.reenter);
  const actions = leaves ? [...from.exit, ...arrow.actions, ...target.entry] : [...arrow.actions];
  // A machine that is done leaves its final state.
  if (target.final) actions.push(...target.exit);
  return { guard: arrow.guard, target: target.name, actions };
}

/** @type {(machine: FileMachine, state: FileState) => State} */
function stateOf(machine, state) {
  /** @type {State} */
  const made = {
    on: new Map(),
    always: [],
    final: state.final,
    isOver: state.final || state.tags.includes('over'),
    hasDelay: state.delay !== undefined,
  };
  for (const from of [state.name, ANY_STATE]) {
    for (const arrow of machine.arrows.filter((each) => each.from === from)) {
      if (arrow.event && !made.on.has(arrow.event)) made.on.set(arrow.event, []);
      const list = arrow.event ? made.on.get(arrow.event) : made.always;
      list?.push(arrowFrom(machine, state, arrow));
    }
  }
  return made;
}

/** @type {(machine: FileMachine) => Record<string, State>} */
export const statesOf = (machine) =>
  Object.fromEntries(machine.states.map((state) => [state.name, stateOf(machine, state)]));

/** @type {(value: unknown) => boolean} */
const isPlayer = (value) =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_PLAYERS;

/** @type {(value: unknown) => unknown} A rule may change the list of places that it is given. */
const ownValue = (value) => (Array.isArray(value) ? [...value] : value);

export class Simulation {
  /** @type {Set<string>} The states that moves have entered. */
  visited = new Set();
  /** Whether `game` is checked after each action, for what it cannot keep. */
  isChecked = false;

  /**
   * @param {FileRules} rules
   * @param {{ state: string, game: string }} position
   */
  constructor(rules, { state, game }) {
    this.rules = rules;
    this.state = state;
    this.game = rules.restore(game);
  }

  /** @returns {State} */
  get current() {
    return this.rules.states[this.state];
  }

  /** @returns {number} */
  turn() {
    if (!this.rules.has('turn')) return 1;
    const player = this.rules.read('turn', this.game);
    if (isPlayer(player)) return Number(player);
    // Once the game is over, it is nobody's turn.
    if (this.current.isOver) return 1;
    throw new Error('That is no player.');
  }

  /** @returns {unknown} */
  winner() {
    return this.rules.has('winner') ? this.rules.read('winner', this.game) : null;
  }

  /** @type {(player: number) => unknown} */
  show(player) {
    return this.rules.read('show', this.game, player, this.state);
  }

  /** @type {(type: string, value: unknown) => Arrow | undefined} Undefined if the move is refused. */
  arrowFor(type, value) {
    const arrows = this.current.on.get(type);
    return arrows && this.#firstOpen(arrows, value);
  }

  /** @type {(event: MoveEvent) => boolean} False if it is refused. */
  tryMove({ type, value }) {
    const arrow = this.arrowFor(type, value);
    if (!arrow) return false;
    this.#take(arrow, value);
    for (let count = 0; !this.current.final; count++) {
      if (count > MAX_AUTOMATIC_ARROWS) throw new Error('The arrows go round.');
      const automatic = this.#firstOpen(this.current.always, value);
      if (!automatic || !this.#take(automatic, value)) break;
    }
    this.rules.requireTopUnchanged();
    return true;
  }

  /** @type {(arrows: Arrow[], value: unknown) => Arrow | undefined} */
  #firstOpen(arrows, value) {
    for (const arrow of arrows) {
      if (!arrow.guard || this.rules.read(arrow.guard, this.game, ownValue(value))) return arrow;
    }
    return undefined;
  }

  /** @type {(arrow: Arrow, value: unknown) => boolean} False if nothing could have changed. */
  #take({ target, actions }, value) {
    const hasMoved = target !== this.state;
    this.state = target;
    this.visited.add(target);
    for (const name of actions) {
      this.rules.act(name, this.game, ownValue(value));
      if (this.isChecked) this.rules.requireKeepable(this.game);
    }
    return hasMoved || actions.length > 0;
  }
}
