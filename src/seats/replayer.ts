import { dequal } from 'dequal/lite';
import { WATCHER, type Delay } from '../core/definition.ts';
import { unlessRefused, reasonOf, Refusal, type Message } from '../core/message.ts';
import { writeRecord, type GameRecord } from '../core/record.ts';
import type { Position } from '../core/step.ts';
import { hasTag } from '../engine/game.ts';
import { extend, replay, stepsOf, type History } from '../engine/playback.ts';
import { movesAt } from '../engine/play/offers.ts';
import type { MoveOptions } from '../site/game-ui.ts';
import type { PlayedGame } from './played-game.ts';
import type { ViewMaker } from './view-maker.ts';
import type { SeatFrame, SeatView } from './seat-view.ts';

/** The steps on the way through a move are only for show, so too many or too large ones are left out. */
const MAX_INTERMEDIATE = { frames: 24, characters: 100_000 };

/** How a game stands. Only the `seatViews` may leave the host's device before it is over. */
export interface HostedState {
  record: string;
  over: boolean;
  winners?: number[];
  delay?: Delay;
  inTurn?: number;
  /** Each seat's, and last a watcher's. */
  seatViews: SeatView[];
  /** What a computer player is told. */
  computerInput: Position & MoveOptions;
}

/** Drops each frame that looks like the one before it. */
function withoutRepeats(frames: SeatFrame[]): SeatFrame[] {
  const intermediate = frames
    .slice(0, -1)
    .filter((frame, index) => index === 0 || !dequal(frame.picture, frames[index - 1].picture));
  const fits =
    intermediate.length <= MAX_INTERMEDIATE.frames &&
    JSON.stringify(intermediate).length <= MAX_INTERMEDIATE.characters;
  const [last] = frames.slice(-1);
  const differs = (frame: SeatFrame): boolean => !dequal(frame.picture, last.picture);
  return [...(fits ? intermediate.filter(differs) : []), last];
}

/** Plays a room's game, and says what each seat may see of it. It runs on the page or in a worker. */
export class Replayer {
  readonly #viewMaker: ViewMaker;
  #history?: History;

  constructor(viewMaker: ViewMaker) {
    this.#viewMaker = viewMaker;
  }

  /** A Message says why the last move is refused, or why the game cannot be played at all. */
  stateOf(play: PlayedGame): HostedState | Message {
    try {
      return this.#hostedStateOf(this.#replay(play), play);
    } catch (error) {
      return this.#viewMaker.redact(reasonOf(error));
    }
  }

  #replay({ deal, sitting, moves }: PlayedGame): History {
    const { game, seating } = this.#viewMaker;
    const wanted = seating.settingsFor(deal.rules, sitting);
    const keys = game.notation.keys.filter((key) => wanted[key]);
    const settings = Object.fromEntries(keys.map((key) => [key, wanted[key]]));
    const start: GameRecord = { game: game.id, settings, seed: deal.seed, match: false, moves: [] };
    let history = this.#history;
    const isContinued =
      history &&
      dequal({ ...history.record, moves: [], at: undefined }, { ...start, at: undefined }) &&
      history.record.moves.every((move, index) => move === moves[index]);
    if (!history || !isContinued) {
      const begun = replay(game, start);
      if (begun.fault) throw new Refusal(begun.fault.code, begun.fault.values);
      history = begun.history;
    }
    for (const word of moves.slice(history.record.moves.length)) {
      // A move that a record could not spell would not read back as itself.
      if (game.notation.readMove(word) !== word) throw new Refusal('refused.notOffered');
      history = extend(history, history.record.moves.length, word);
    }
    this.#history = history;
    return history;
  }

  #hostedStateOf(history: History, { sitting, isTablePublic = false }: PlayedGame): HostedState {
    const viewMaker = this.#viewMaker;
    const { game, seating } = viewMaker;
    const move = history.record.moves.length;
    const steps = stepsOf(history, move);
    const [step] = steps.slice(-1);
    const over = hasTag(game, step.state, 'over');
    const inTurn = over ? undefined : seating.inTurn(step);
    const view = game.secrets.view(step.context, inTurn === undefined ? WATCHER : inTurn + 1);
    // A file may call on a player whom no trial game met.
    const seats = Math.max(sitting.players.length, (inTurn ?? 0) + 1);

    const offers = movesAt({
      game,
      step,
      view,
      xray: false,
      passing: false,
      awaitingPrediction: false,
    })
      .filter((offer) => !over && !seating.barred.includes(offer.move))
      .map((offer) => ({ ...offer, refusal: offer.refusal && viewMaker.redact(offer.refusal) }));
    const legal = offers.flatMap((offer) => (offer.arrow ? offer.move : []));
    const audience = { seats, isTablePublic };
    const seen = [
      ...steps
        .filter(({ context }) => context !== step.context)
        .map((each) => unlessRefused(() => viewMaker.framesOnTheWay(each, audience))),
      viewMaker.framesAt(step, audience, legal),
    ];
    const isComputers = inTurn !== undefined && sitting.players[inTurn]?.computer;
    const earlier = history.positions.slice(0, -1);
    const computerView = isComputers ? game.play.computerView?.(step.context, earlier) : undefined;
    const rules = viewMaker.rulesAt(step);
    const viewFor = (seat: number): SeatView => ({
      move,
      frames: withoutRepeats(seen.flatMap((frames) => frames?.[seat] ?? [])),
      rules,
      offers:
        seat < seats && (inTurn ?? seat) === seat
          ? // A real arrow's id names its state, which may be secret. A seat needs only to know that there is one.
            offers.map((offer) => ({ ...offer, arrow: offer.arrow && 'open', listed: undefined }))
          : [],
    });
    return {
      record: writeRecord(history.record),
      over,
      winners: over ? viewMaker.winnersAt?.(step) : undefined,
      delay: over ? undefined : game.play.delayAfter?.(steps),
      inTurn,
      seatViews: Array.from({ length: seats + 1 }, (_, seat) => viewFor(seat)),
      computerInput: {
        state: step.state,
        context: computerView ?? game.table.data?.(view) ?? view,
        legal: (isComputers && game.play.inputs?.choices(step)) || legal,
        moves: move,
      },
    };
  }
}
