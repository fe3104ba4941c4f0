import { pickerFor } from '../../core/random.ts';
import type { MoveEvent } from '../../languages/simulation.ts';
import type { FileGame } from '../file-game.ts';
import { hasSecrets } from '../masking.ts';
import { seedFrom, winnersOf, type SimPosition } from '../simulator.ts';
import { surveyGame } from '../survey.ts';
import type { Question } from './question.ts';
import {
  certaintyOf,
  keyOf,
  mostPromising,
  nameOf,
  newNode,
  settledWinners,
  worthOf,
  type Branches,
  type TreeNode,
} from './tree.ts';

// Monte Carlo tree search: it plays many random games, and more of them after the moves that do well.

/** Counted in work and in games, so it makes the same move on any machine. */
export interface SearchBudget {
  work: number;
  games: number;
}

/** Our own share of the work, which the interpreter does not count. */
const COST = { call: 2500, move: 60, miss: 60, letter: 2, deal: 3000 };
const MOVES_A_GAME = 400;
/** A win now is worth a little more than one later. */
const FADING = 0.99;

/** How a random game came out. */
interface Outcome {
  winners: number[];
  /** Its moves, each with its player. */
  keys: string[];
  /** The move that won it. */
  last?: string;
}

export class Search {
  readonly #game: FileGame;
  readonly #guess: (round: number) => SimPosition;
  readonly #reusesOffers: boolean;
  readonly #root: Branches;
  #ownWork = 0;

  /** `certain` has the moves whose next position is known. */
  constructor(
    game: FileGame,
    { moves, player, luck }: Question,
    guess: (round: number) => SimPosition,
    certain: Set<MoveEvent>,
  ) {
    this.#game = game;
    this.#guess = guess;
    this.#reusesOffers = surveyGame(game).hasSteadyOffers;
    // In a random order, since the first of equals is chosen.
    const pick = pickerFor(luck);
    const left = moves.map((move) => newNode(player, move, !certain.has(move)));
    const nodes = moves.map(() => left.splice(left.indexOf(pick(left)), 1)[0]);
    this.#root = { position: guess(0), nodes, tries: 0 };
  }

  /** The moves, best first. */
  rank(budget: SearchBudget): MoveEvent[] {
    const root = this.#root;
    const { simulator } = this.#game;
    const workBefore = simulator.work;
    const isOpen = (): boolean =>
      !settledWinners(root) && root.nodes.filter((node) => certaintyOf(node) === 0).length > 1;
    while (
      root.tries < budget.games &&
      simulator.work - workBefore + this.#ownWork < budget.work &&
      isOpen()
    )
      this.#explore();

    const isDraw = (node: TreeNode): number => Number(node.winners?.length === 0);
    const mayRisk = (node: TreeNode): number => node.tries * (1 + isDraw(node) / 4);
    return root.nodes
      .toSorted(
        (one, other) =>
          certaintyOf(other) - certaintyOf(one) ||
          mayRisk(other) - mayRisk(one) ||
          worthOf(other, root) - worthOf(one, root),
      )
      .map(({ event }) => event);
  }

  /** Goes down the tree, plays on at random, and scores the way. */
  #explore(): void {
    const path: [Branches, TreeNode][] = [];
    for (let at: Branches | undefined = this.#root; at;) {
      const node = mostPromising(at);
      path.push([at, node]);
      if (!node.next && !node.winners && !node.isUncertain) this.#expand(at, node);
      at = node.winners || node.isUncertain ? undefined : node.next;
    }
    const [branches, leaf] = path[path.length - 1];
    const { winners, keys, last }: Outcome = leaf.winners
      ? { winners: leaf.winners, keys: [] }
      : this.#playOut(branches, leaf);

    const weight = 0.5 * FADING ** keys.length;
    const pointsFor = ({ player }: TreeNode): number =>
      winners.length === 0 ? 0.5 : 0.5 + (winners.includes(player) ? weight : -weight);
    const later = new Set(keys);
    for (const [at, node] of path.reverse()) {
      at.tries++;
      node.tries++;
      node.points += pointsFor(node);
      node.winners ??= node.next && settledWinners(node.next);
      later.add(node.key);
      for (const other of at.nodes) {
        if (other.name === last) other.endings++;
        if (!later.has(other.key)) continue;
        other.laterTries++;
        other.laterPoints += pointsFor(other);
      }
    }
  }

  /** Trying every next move costs as much as several games, so a move must first earn that. */
  #expand({ position, nodes }: Branches, node: TreeNode): void {
    if (node.tries < 1 + nodes.length / 12) return;
    const next = this.#game.simulator.step(position, { event: node.event, lists: 'outcomes' });
    this.#ownWork += COST.call + nodes.length * (COST.move + position.saved.length * COST.letter);
    node.winners = next?.winners;
    node.isUncertain = !next || next.moves.length === 0;
    if (!next || node.isUncertain) return;
    const following = next.moves.map((move, index): TreeNode => {
      const { usesChance, winners } = next.outcomes[index];
      return {
        ...newNode(next.player, move, usesChance),
        winners: usesChance ? undefined : winners,
      };
    });
    // Listing the outcomes may have rolled the dice, which no certain move depends on.
    node.next = { position: next, nodes: following, tries: 0 };
    node.winners = settledWinners(node.next);
  }

  #playOut(at: Branches, { event }: TreeNode): Outcome {
    const guessed = this.#guess(this.#root.tries);
    const from = at === this.#root ? guessed : { ...at.position, chance: guessed.chance };
    const { reply, made } = this.#game.simulator.playOut(from, {
      first: event,
      seed: seedFrom(guessed.chance.slice(1)),
      most: MOVES_A_GAME,
      reusesOffers: this.#reusesOffers,
    });
    this.#ownWork += COST.call + made * COST.move + (reply?.misses ?? 0) * COST.miss;
    if (hasSecrets(this.#game.secretKeys)) this.#ownWork += COST.deal;
    const winners = winnersOf(reply?.ending) ?? [];
    const last = reply?.moves.at(-1);
    return {
      winners,
      last: last && winners.length > 0 ? nameOf(last) : undefined,
      keys: reply?.moves.map((move, index) => keyOf(reply.players[index], move)) ?? [],
    };
  }
}
