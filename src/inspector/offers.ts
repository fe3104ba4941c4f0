import { ANY_STATE, arrowsOf, isOpen, type Arrow } from '../core/arrows.ts';
import type { Game, GameEvent, Step } from '../core/game.ts';
import { arrowTakenBy } from '../core/legality.ts';
import { message, type Message } from '../core/message.ts';

export type Status = 'legal' | 'blocked' | 'notReached' | 'unknown';

/** An arrow that leaves the current state, and whether it can be taken. */
export interface Offer {
  arrow: Arrow;
  status: Status;
  /** The legal moves that take this arrow. */
  moves: string[];
  /** An event to try its guard with. */
  event: GameEvent;
  reason?: Message;
}

/** `veiled` hides every verdict, while a prediction is still to be made. */
export function offersAt(game: Game, step: Step, xray: boolean, veiled: boolean): Offer[] {
  const { machine, notation } = game;
  const { state, context } = step;
  const leaving = arrowsOf(machine).filter(({ from }) => from === state || from === ANY_STATE);
  const automatic = leaving.filter(({ event }) => !event);
  const latest = step.taken?.event ?? { type: '' };
  const view = game.view(context);
  const reasonFor = ({ guard }: Arrow, event: GameEvent): Message | undefined =>
    guard ? game.explain(guard, xray ? context : view, event) : undefined;

  if (veiled) {
    const arrows = automatic.length > 0 ? automatic : leaving;
    return arrows.map((arrow) => ({
      arrow,
      status: 'unknown',
      moves: [],
      event: { type: arrow.event ?? '' },
    }));
  }

  // The machine takes the first open arrow by itself, and never tests the rest.
  let rest: Status | undefined;
  if (automatic.length > 0) {
    return automatic.map((arrow): Offer => {
      const offer = { arrow, moves: [], event: latest };
      if (rest) return { ...offer, status: rest };
      if (!xray && game.secrets.includes(arrow.guard ?? '')) {
        rest = 'unknown';
        return { ...offer, status: 'unknown', reason: message('transitions.secret') };
      }
      const open = isOpen(machine, arrow, { context, event: latest });
      if (open) rest = 'notReached';
      return { ...offer, status: open ? 'legal' : 'blocked', reason: reasonFor(arrow, latest) };
    });
  }

  const candidates = game.moves(view).map((move) => ({
    move,
    event: notation.toEvent(move),
    takes: arrowTakenBy(game, step, move),
  }));
  return leaving.map((arrow): Offer => {
    const tries = candidates.filter(({ event }) => event.type === arrow.event);
    const taking = tries.filter(({ takes }) => takes === arrow);
    const { event } = taking[0] ?? tries[0] ?? { event: { type: arrow.event ?? '' } };
    const offer = { arrow, event, moves: taking.map(({ move }) => move) };
    if (tries.length !== 1) {
      if (taking.length > 0) return { ...offer, status: 'legal' };
      return {
        ...offer,
        status: tries.length > 0 ? 'blocked' : 'notReached',
        reason: message('transitions.noMove'),
      };
    }
    const { takes } = tries[0];
    if (takes && leaving.indexOf(takes) < leaving.indexOf(arrow))
      return { ...offer, status: 'notReached' };
    return {
      ...offer,
      status: takes === arrow ? 'legal' : 'blocked',
      reason: reasonFor(arrow, event),
    };
  });
}
