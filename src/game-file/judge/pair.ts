import { dequal } from 'dequal/lite';
import { reasonOf, type Message } from '../../core/message.ts';
import type { FileGame } from '../file-game.ts';
import { toEvent } from '../notation.ts';
import type { Place } from '../trials/random-play.ts';
import { factsOf, type Facts, type Standard } from './facts.ts';

export interface Difference {
  fact: string;
  wanted: unknown;
  found: unknown;
}

/** How the student's game leaves the true one. */
export interface Parting {
  differences: Difference[];
  crash?: Message;
  /** Where the student's machine stands, and what its table offers there. */
  mine?: { state: string; offered: string[] };
  /** The two have not rolled or shuffled alike, which may be the whole cause. */
  rolledApart: boolean;
}

/** Both games after the same moves. */
export interface Pair {
  seed: string;
  moves: string[];
  places: [truth: Place, mine?: Place];
  /** The true game's. Empty once it is over. */
  legal: string[];
  parting?: Parting;
}

function differencesIn(wanted: Facts, found: Facts): Difference[] {
  // If only one of them is over, the rest follows from that.
  const shared = Object.keys(wanted).filter((fact) => fact in found);
  return shared
    .filter((fact) => !dequal(wanted[fact], found[fact]))
    .map((fact) => ({ fact, wanted: wanted[fact], found: found[fact] }));
}

/** Plays a student's game beside the true one. */
export class Referee {
  readonly #truth: FileGame;
  readonly #mine: FileGame;
  readonly #standard: Standard;
  /** Roughly how many calls have been made into the true game. The student's has no say in it. */
  spent = 0;

  constructor(truth: FileGame, mine: FileGame, standard: Standard) {
    [this.#truth, this.#mine, this.#standard] = [truth, mine, standard];
  }

  begin(seed: string): Pair {
    const first = ({ machine, play }: FileGame): Place =>
      machine.begin(play.start({}, seed)).at(-1) as object as Place;
    return this.#pairAt(seed, [], first(this.#truth), () => first(this.#mine));
  }

  /** The move must be one of the pair's legal ones, and the games must not have parted. */
  advance({ seed, moves, places: [truth, mine] }: Pair, move: string): Pair {
    const next = ({ machine }: FileGame, place?: Place): Place =>
      machine.next(place as Place, toEvent(move)) as Place;
    return this.#pairAt(seed, [...moves, move], next(this.#truth, truth), () =>
      next(this.#mine, mine),
    );
  }

  /** Makes the moves that are legal, until the games part. */
  follow(seed: string, moves: string[]): Pair {
    return moves.reduce(
      (pair, move) =>
        !pair.parting && pair.legal.includes(move) ? this.advance(pair, move) : pair,
      this.begin(seed),
    );
  }

  #pairAt(seed: string, moves: string[], truth: Place, reach: () => Place): Pair {
    const wanted = factsOf(this.#truth, truth, this.#standard);
    const legal = (wanted.legal ?? []) as string[];
    this.spent += 4 + this.#truth.play.moves(truth.context).length + (moves.length === 0 ? 10 : 0);
    try {
      const mine = reach();
      const differences = differencesIn(wanted, factsOf(this.#mine, mine, this.#standard));
      const rolledApart = !dequal(truth.context.chance, mine.context.chance);
      const stands = { state: mine.state, offered: this.#mine.play.moves(mine.context) };
      const parting =
        differences.length > 0 ? { differences, rolledApart, mine: stands } : undefined;
      return { seed, moves, places: [truth, mine], legal, parting };
    } catch (error) {
      const parting = { differences: [], crash: reasonOf(error), rolledApart: false };
      return { seed, moves, places: [truth], legal, parting };
    }
  }
}
