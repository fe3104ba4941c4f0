import { Refusal } from '../../core/message.ts';
import { randomFor } from '../../core/random.ts';
import { dataOf } from '../../languages/saved-game.ts';
import type { MoveEvent } from '../../languages/simulation.ts';
import { guesserFor } from '../computer/guess.ts';
import type { Question } from '../computer/question.ts';
import type { FileGame } from '../file-game.ts';
import { hasSecrets } from '../masking.ts';
import { spellEvent, type SimPosition, type Turn } from '../simulator.ts';

/** What a strategy is charged, in steps. A position that is new has to be played. */
const COST = { question: 40, position: 500, letter: 3, move: 30 };

interface Known {
  /** Left out for the position that the strategy was asked about, which has to be guessed. */
  turn?: Turn;
  moves?: MoveEvent[];
  /** The answers that have been given about it, by question. */
  answers: Map<string, string>;
}

/** A move as a strategy gets it. */
export function plainMove({ type, value }: MoveEvent): { event: string; value?: unknown } {
  return {
    event: type,
    value: (value as { float?: number } | undefined)?.float ?? value ?? undefined,
  };
}

function asList(move: MoveEvent): unknown[] {
  const { event, value } = plainMove(move);
  return value === undefined ? [event] : [event, value];
}

/**
 * Answers one call of a strategy about the positions ahead. The strategy runs in an interpreter of
 * its own, perhaps in another language, and knows each position only by its number.
 */
export class LookAhead {
  /** Some answer has depended on chance, or on a guess at a secret. */
  hasUsedLuck = false;

  readonly #game: FileGame;
  readonly #question: Question;
  readonly #isSaved: boolean;
  readonly #positions: Known[];
  readonly #numbers = new Map<string, number>();
  #guess?: (round: number) => SimPosition;
  #rounds = 0;

  /** With `isSaved`, the strategy can read the game's own saved form. */
  constructor(game: FileGame, question: Question, isSaved: boolean) {
    this.#game = game;
    this.#question = question;
    this.#isSaved = isSaved;
    this.#positions = [{ moves: question.moves, answers: new Map() }];
  }

  gameText(saved: string): string {
    return this.#isSaved ? saved : JSON.stringify(dataOf(saved));
  }

  /**
   * A question is a position's number, and then `game`, `moves`, or the place of a move. The answer
   * to the last two is a list, which also says whether it would be the same another time.
   */
  answer = (question: string): [answer: string, steps: number] => {
    const [number, topic] = question.split(' ');
    const known = this.#positions[Number(number)];
    const given = known.answers.get(topic);
    if (given !== undefined) return [given, COST.question + given.length / 8];
    const size = (known.turn?.saved ?? this.#question.seen).length;
    if (topic !== 'game' && topic !== 'moves')
      return [this.#after(known, topic), COST.position + size * COST.letter];
    const moves = topic === 'moves' ? this.#movesAt(known) : [];
    const answer =
      topic === 'game'
        ? this.gameText(known.turn?.saved ?? this.#question.seen)
        : JSON.stringify([moves.map(asList), true]);
    known.answers.set(topic, answer);
    return [answer, COST.position + size * COST.letter + moves.length * COST.move];
  };

  #movesAt(known: Known): MoveEvent[] {
    known.moves ??= known.turn && this.#game.simulator.nextTurn(known.turn)?.moves;
    if (!known.moves) throw new Refusal('strategy.gameFailsAhead', { move: 'show' });
    return known.moves;
  }

  #after(known: Known, place: string): string {
    const event = this.#movesAt(known)[Number(place)];
    const isGuess = !known.turn && hasSecrets(this.#game.secretKeys);
    this.#guess ??= guesserFor(this.#game, this.#question);
    const round = this.#rounds++;
    const from = known.turn
      ? { ...known.turn, chance: randomFor(`ahead:${this.#question.luck}`, round) }
      : this.#guess(round);
    const turn = this.#game.simulator.step(from, { event });
    if (!turn) throw new Refusal('strategy.gameFailsAhead', { move: spellEvent(event) });

    const key = `${turn.state} ${turn.saved}`;
    if (!this.#numbers.has(key))
      this.#numbers.set(key, this.#positions.push({ turn, answers: new Map() }) - 1);
    const { winners, player } = turn;
    const winner = winners && (winners.length > 1 ? winners : (winners[0] ?? 0));
    const isRepeatable = !isGuess && turn.chance === from.chance;
    const answer = JSON.stringify([[this.#numbers.get(key), player, winner ?? null], isRepeatable]);
    if (isRepeatable) known.answers.set(place, answer);
    else this.hasUsedLuck = true;
    return answer;
  }
}
