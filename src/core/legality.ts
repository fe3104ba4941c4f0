import { arrowsFor, isOpen, type Arrow } from './arrows.ts';
import type { Game, Position } from './game.ts';
import { message, type Message } from './message.ts';

/** The arrow that a move would take, if any. */
export function arrowTakenBy(
  game: Game,
  { state, context }: Position,
  move: string,
): Arrow | undefined {
  const event = game.notation.toEvent(move);
  const arrows = arrowsFor(game.machine, state, event.type);
  return arrows.find((arrow) => isOpen(game.machine, arrow, { context, event }));
}

export function legalMoves(game: Game, position: Position): string[] {
  return game.moves(position.context).filter((move) => arrowTakenBy(game, position, move));
}

/** The last arrow that a move tries; none if the state does not listen for it. */
export function arrowRefusing(game: Game, { state }: Position, move: string): Arrow | undefined {
  return arrowsFor(game.machine, state, game.notation.toEvent(move).type).at(-1);
}

export function whyRefused(game: Game, position: Position, move: string): Message {
  const guard = arrowRefusing(game, position, move)?.guard;
  if (!guard) return message('refused.noArrow', { state: message(`state.${position.state}`) });
  return game.explain(guard, game.view(position.context), game.notation.toEvent(move));
}
