import { MOVES_TO_PLAN_FOR } from '../../core/clock.ts';
import { message, Refusal, type Message } from '../../core/message.ts';
import type { Activity } from '../wire/activity.ts';
import { OPENER, type Person } from '../wire/letters.ts';
import { ComputerSeats } from './computer-seats.ts';
import type { Croupier } from './croupier.ts';
import { fingerprintOf, type Fixture } from './deal.ts';
import type { Standing } from './dealer.ts';
import { COMPUTER, playOf, type Ending, type Match, type MatchState, type Seat } from './match.ts';
import { gameRequest, type GameRequest } from './requests.ts';

const EARLIER = { games: 5, letters: 20_000 };

interface Needs {
  loadCroupier(fixture: Fixture): Promise<Croupier>;
  newSeed(): string;
}

const isPerson = ({ holder }: Seat): boolean => holder !== undefined && holder !== COMPUTER;

/** Keeps a room's seats, turns and clocks. The game's own rules are the croupier's. */
export class Referee implements Activity {
  readonly #match: Match;
  readonly #needs: Needs;
  readonly #computer = new ComputerSeats();
  readonly #refusals = new Map<string, MatchState['refused']>();
  #croupier?: Croupier;
  #standing?: Standing;
  #fingerprint?: string;
  #fault?: Message;
  #isStopped = false;

  constructor(match: Match, needs: Needs) {
    [this.#match, this.#needs] = [match, needs];
  }

  async resume(): Promise<void> {
    try {
      this.#croupier = await this.#needs.loadCroupier(this.#match);
    } catch (error) {
      this.#fault = error instanceof Refusal ? error.reason : message('play.notLoaded');
    }
    if (this.#isStopped) this.#croupier?.stop();
    else await this.#settle();
  }

  async obey(person: Person, asked: unknown): Promise<void> {
    const { data: request } = gameRequest.safeParse(asked);
    const match = this.#match;
    if (!request || ('round' in request && (request.round ?? match.round) !== match.round)) return;
    const seat = this.#seatOf(person.id);
    const before = JSON.stringify([match.seats, match.ending]);

    if (request.type === 'sit') this.#sit(person, request.seat);
    else if (request.type === 'computer' || request.type === 'end') {
      if (person.id === OPENER) this.#obeyOpener(request);
    } else if (seat === undefined) return;
    else if (request.type === 'move') return this.#move(person.id, seat, request);
    else if (request.type === 'resign') this.#giveUp(seat, 'resigned');
    else if (request.type === 'rematch') match.seats[seat].wantsRematch = Boolean(match.ending);
    else if (!this.#isUnderWay) this.#vacate(seat);

    if (JSON.stringify([match.seats, match.ending]) !== before) await this.#settle();
  }

  async forget(id: string): Promise<void> {
    const seat = this.#seatOf(id);
    if (seat === undefined) return;
    this.#vacate(seat);
    await this.#settle();
  }

  async pass(ms: number): Promise<boolean> {
    const { seats, minutes, moves } = this.#match;
    const [standing, croupier] = [this.#standing, this.#croupier];
    if (!this.#isUnderWay || !croupier || standing?.inTurn === undefined) return false;
    // A game waits for an empty seat, and so do its clocks.
    const seat = seats[standing.inTurn];
    if (!seat.holder) return false;

    const before = String(this.#secondsLeft);
    seat.msUsed = Math.min(seat.msUsed + ms, minutes * 60_000);
    const msLeft = minutes ? minutes * 60_000 - seat.msUsed : Infinity;
    if (seat.holder === COMPUTER) {
      const move = this.#computer.moveAt(
        croupier,
        standing,
        ms,
        Math.max(msLeft / MOVES_TO_PLAN_FOR, 50),
      );
      if (move) {
        this.#fault = await this.#play([...moves, move]);
        return true;
      }
    } else if (msLeft === 0) {
      this.#giveUp(standing.inTurn, 'timedOut');
      await this.#settle();
      return true;
    }
    return String(this.#secondsLeft) !== before;
  }

  stateFor(id: string): MatchState {
    const { game, title, round, minutes, ending, seats, earlier, source } = this.#match;
    const standing = this.#standing;
    const sight = standing?.sights.at(this.#seatOf(id) ?? -1);
    return {
      match: {
        ...{ game, title, round, minutes, ending },
        seats: seats.map(({ holder, name, wantsRematch, former }) => ({
          holder,
          name,
          wantsRematch,
          former,
        })),
        fingerprint: this.#fingerprint,
        fault: this.#fault,
      },
      turn: sight
        ? ending
          ? { sight: { ...sight, offers: [] } }
          : { seat: standing?.inTurn, sight }
        : null,
      secondsLeft: this.#secondsLeft,
      refused: this.#refusals.get(id) ?? null,
      revealed: ending && standing ? { ...playOf(this.#match), record: standing.record } : null,
      earlier: { records: earlier, source: earlier.length > 0 ? source : undefined },
    };
  }

  stop(): void {
    this.#isStopped = true;
    this.#croupier?.stop();
  }

  get #isUnderWay(): boolean {
    return this.#match.seed !== undefined && !this.#match.ending;
  }

  get #secondsLeft(): number[] | null {
    const { minutes, seats } = this.#match;
    return minutes ? seats.map(({ msUsed }) => Math.ceil(minutes * 60 - msUsed / 1000)) : null;
  }

  #seatOf(id: string): number | undefined {
    const seat = this.#match.seats.findIndex(({ holder }) => holder === id);
    return seat < 0 ? undefined : seat;
  }

  #sit({ id, name }: Person, wanted: number): void {
    const seat = this.#match.seats.at(wanted);
    const held = this.#seatOf(id);
    // Changing seats in a game would show both hands.
    if (!seat || seat.holder || (held !== undefined && this.#isUnderWay)) return;
    if (held !== undefined) this.#vacate(held);
    Object.assign(seat, { holder: id, name, former: undefined });
  }

  #vacate(seat: number): void {
    const { seats } = this.#match;
    const { name, msUsed } = seats[seat];
    seats[seat] = {
      name: '',
      msUsed,
      former: this.#isUnderWay ? { name, why: 'left' } : undefined,
    };
  }

  #obeyOpener(request: Extract<GameRequest, { type: 'computer' | 'end' }>): void {
    if (request.type === 'end') return this.#end({ why: 'ended', cutShort: true });
    const seat = this.#match.seats.at(request.seat);
    if (!seat || isPerson(seat)) return;
    seat.holder = request.plays ? COMPUTER : undefined;
  }

  /** With more than two seats the others play on, and the computer takes this one. */
  #giveUp(seat: number, why: 'resigned' | 'timedOut'): void {
    const match = this.#match;
    if (!this.#isUnderWay) return;
    if (match.seats.length > 2 && match.seats.filter(isPerson).length > 1) {
      const former = { name: match.seats[seat].name, why };
      // With a clock that has run out, nobody else could ever take the seat.
      match.seats[seat] = { holder: COMPUTER, name: '', msUsed: 0, former };
      return;
    }
    // A record can say so only of the seat in turn.
    const move = this.#standing?.inTurn === seat && this.#croupier?.givingUp?.[why];
    if (move) match.moves = [...match.moves, move];
    this.#end({ why, seat, cutShort: !move });
  }

  #end(ending: Ending): void {
    if (!this.#isUnderWay) return;
    this.#match.ending = ending;
    this.#match.finalSeats = this.#match.seats.map((seat) => ({ ...seat }));
  }

  /** A press may repeat moves that have been made since, as "Deal" repeats the bet just typed. */
  async #move(
    id: string,
    seat: number,
    { after, moves }: { after: number; moves: string[] },
  ): Promise<void> {
    const made = this.#match.moves.slice(after);
    if (after > this.#match.moves.length || made.some((move, index) => move !== moves[index]))
      return;
    for (const move of moves.slice(made.length)) {
      if (!this.#isUnderWay || (this.#standing?.inTurn ?? seat) !== seat) return;
      const reason = this.#croupier?.barred.includes(move)
        ? message('refused.notOffered')
        : await this.#play([...this.#match.moves, move]);
      if (reason) return void this.#refusals.set(id, { move, reason });
    }
  }

  /** Makes these the game's moves, or says why not. */
  async #play(moves: string[]): Promise<Message | undefined> {
    const match = this.#match;
    const standing = await this.#croupier?.stand(playOf(match, moves));
    if (!standing || 'code' in standing) return standing ?? this.#fault;
    [match.moves, this.#standing] = [moves, standing];
    this.#refusals.clear();
    while (match.seats.length < standing.sights.length - 1)
      match.seats.push({ name: '', msUsed: 0 });
    if (!standing.over || match.ending) return undefined;
    this.#end({ why: 'over', seat: standing.winner });
    // Once more, for the record to have the clocks.
    return this.#play(moves);
  }

  /** Begins a game if all are ready for one, and shows the table to whoever now sits at it. */
  async #settle(): Promise<void> {
    const match = this.#match;
    const players = match.seats.filter(isPerson);
    if (match.ending && players.length > 0 && players.every(({ wantsRematch }) => wantsRematch))
      this.#clearTable();
    if (players.length > 0 && match.seats.every(({ holder }) => holder))
      match.seed ??= this.#needs.newSeed();
    if (match.seed === undefined) return;
    this.#fingerprint = fingerprintOf(playOf(match).deal);
    this.#fault = await this.#play(match.moves);
  }

  /** Everyone moves up a seat, so that another player begins. */
  #clearTable(): void {
    const match = this.#match;
    const [first, ...rest] = match.seats.map(({ holder, name }) => ({ holder, name, msUsed: 0 }));
    const record = this.#standing?.record ?? '';
    if (record && record.length <= EARLIER.letters)
      match.earlier = [...match.earlier, record].slice(-EARLIER.games);
    Object.assign(match, { seats: [...rest, first], round: match.round + 1, moves: [] });
    match.seed = match.ending = match.finalSeats = this.#standing = this.#fingerprint = undefined;
  }
}
