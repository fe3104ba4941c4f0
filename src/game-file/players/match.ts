import { message, type Message } from '../../core/message.ts';
import { AFTER } from '../../languages/program.ts';
import { secretsAt } from '../computer/own-hand.ts';
import { questionAt } from '../computer/question.ts';
import type { FileGame } from '../file-game.ts';
import { Playout } from '../playout.ts';
import { BUDGET } from '../playtest/playtest.ts';
import { simPositionOf, spellEvent, type SimPosition } from '../simulator.ts';
import { MAX_OVERRUNS, type MatchGame } from './match-result.ts';
import { randomPlayer, type Player } from './player.ts';

export interface MatchPlan {
  games: number;
  /** Put before each seed's number. */
  seedPrefix?: string;
  /** Else every seating is played on each seed. That cancels luck, where a student should see it. */
  hasSeedPerGame?: boolean;
  /** How many games each player has already lost by running out of budget. */
  overruns?: number[];
}

/** Plays games between players, one for each seat. The seats rotate on each seed. */
export class Match {
  readonly #game: FileGame;
  readonly #players: Player[];
  readonly #plan: MatchPlan;
  readonly #overruns: number[];
  readonly #explained = new Set<number>();
  #start?: { seed: string; position: SimPosition };

  constructor(game: FileGame, players: Player[], plan: MatchPlan) {
    this.#game = game;
    this.#players = players;
    this.#plan = plan;
    this.#overruns = players.map((_, player) => plan.overruns?.[player] ?? 0);
  }

  /** Yields each game as it ends, and each player's number just before it is asked for a move. */
  *play(): Generator<MatchGame | number> {
    const count = this.#players.length;
    for (let index = 0; index < this.#plan.games; index++) {
      const number = this.#plan.hasSeedPerGame ? index : Math.floor(index / count);
      const seed = `${this.#plan.seedPrefix ?? ''}${number + 1}`;
      const seats = this.#players.map((_, seat) => (seat + index) % count);
      const faults = seats
        .filter((player) => this.#overruns[player] >= MAX_OVERRUNS)
        .map((player) => ({ player }));
      const game: MatchGame = { seed, seats, moves: [], winners: [], faults };
      const winningSeats = yield* this.#playGame(game);
      const winners = winningSeats.map((seat) => seats[seat - 1]);
      yield {
        ...game,
        winners: winners.filter((player) => player >= 0 && !hasFault(game, player)),
      };
    }
  }

  /** It fills in the game's moves and faults, and returns the seats that win. */
  *#playGame(game: MatchGame): Generator<number, number[]> {
    const { simulator, rules, secretKeys } = this.#game;
    const { seats, moves } = game;
    for (const player of this.#players) player.forget?.();
    const start = this.#startOf(game.seed);
    const earlier: string[] = [];
    let turn = start && simulator.nextTurn(start);
    while (turn) {
      moves.push(...Array<string>(turn.pauses).fill(AFTER));
      if (turn.winners) return turn.winners;
      const left = seats.flatMap((player, seat) => (hasFault(game, player) ? [] : seat + 1));
      if (game.faults.length > 0 && left.length < 2) return left;
      // A game that is stuck, or does not end, is a draw.
      if (turn.moves.length === 0 || moves.length >= BUDGET.movesAGame) return [];

      const player = seats[turn.player - 1];
      const question = questionAt(turn, secretsAt(rules, secretKeys, turn), earlier);
      // Among three or more, the others play on, and random moves fill a faulty player's seat.
      const isPlaying = player !== undefined && !hasFault(game, player);
      if (isPlaying) yield player;
      const choice = (isPlaying ? this.#players[player] : randomPlayer).choose(question);
      if ('explain' in choice) {
        const why = this.#explained.has(player) ? undefined : choice.explain();
        this.#explained.add(player);
        this.#overruns[player] += Number(choice.isOverBudget);
        game.faults.push({ player, isOverBudget: choice.isOverBudget, why });
        turn = { ...turn, pauses: 0 };
        continue;
      }
      moves.push(spellEvent(choice));
      if (player === 0) game.firstPlayersLastMove = moves.length;
      earlier.push(turn.saved);
      turn = simulator.nextTurn(turn, choice);
    }
    game.crash = this.#crashIn(game);
    return [];
  }

  #startOf(seed: string): SimPosition | undefined {
    if (this.#start?.seed === seed) return this.#start.position;
    const playout = new Playout(this.#game);
    if (playout.finish(() => playout.begin(seed), seed, 0).kind === 'crash') return undefined;
    this.#start = { seed, position: simPositionOf(playout.position) };
    return this.#start.position;
  }

  /** XState replays a game whose simulation has failed, to find the fault. */
  #crashIn({ seed, moves }: MatchGame): Message {
    const playout = new Playout(this.#game);
    const replay = (): void => {
      playout.begin(seed);
      for (const move of moves) playout.take(move);
      // Any guard may be the one that fails.
      const { position } = playout;
      for (const move of playout.isOver ? [] : playout.table.offers.keys()) {
        playout.take(move);
        playout.position = position;
      }
    };
    const ending = playout.finish(replay, seed, 1);
    return ending.kind === 'crash' ? ending.fault : message('strategy.gameFails');
  }
}

const hasFault = ({ faults }: MatchGame, player: number): boolean =>
  faults.some((fault) => fault.player === player);
