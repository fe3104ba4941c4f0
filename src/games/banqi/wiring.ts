import { assign, setup } from 'xstate';
import {
  allCaptured,
  drawGame,
  hasNoMove,
  isRepetition,
  lastSideWins,
  moverLoses,
  noProgress,
} from './rules/endings.ts';
import { classifyMove, mayFlip } from './rules/moves.ts';
import {
  claimColour,
  forgetPositions,
  movePiece,
  notePosition,
  passTurn,
  turnUp,
} from './rules/playing.ts';
import type { Banqi, Square } from './rules/types.ts';

/** A flip has one square for both ends; `resign` and `timeout` have none. */
export interface Move {
  type: string;
  from: Square;
  to: Square;
}

/** Ties each name used in machine.ts to its rule. */
export const wiring = setup({
  types: { context: {} as Banqi, input: {} as Banqi, events: {} as Move },
  guards: {
    noColoursYet: ({ context }) => context.turn === null,
    mayFlip: ({ context, event }) => mayFlip(context.board, event.to),
    isStep: ({ context: { board, turn }, event: { from, to } }) =>
      classifyMove(board, turn, from, to) === 'step',
    isCapture: ({ context: { board, turn }, event: { from, to } }) =>
      classifyMove(board, turn, from, to) === 'capture',
    isJump: ({ context: { board, turn }, event: { from, to } }) =>
      classifyMove(board, turn, from, to) === 'jump',
    allCaptured: ({ context }) => allCaptured(context),
    hasNoMove: ({ context }) => hasNoMove(context.board, context.turn),
    noProgress: ({ context }) => noProgress(context),
    isRepetition: ({ context }) => isRepetition(context),
  },
  actions: {
    turnUp: assign(({ context, event }) => turnUp(context, event.to)),
    claimColour: assign(({ context, event }) => claimColour(context, event.to)),
    movePiece: assign(({ context, event }) => movePiece(context, event.from, event.to)),
    forget: assign(({ context }) => forgetPositions(context)),
    passTurn: assign(({ context }) => passTurn(context)),
    notePosition: assign(({ context }) => notePosition(context)),
    giveUp: assign(({ context, event }) => moverLoses(context, event.type)),
    lastSideWins: assign(({ context }) => lastSideWins(context)),
    stuckSideLoses: assign(({ context }) => moverLoses(context, 'no-move')),
    drawByCount: assign(({ context }) => drawGame(context, 'no-progress')),
    drawByRepeat: assign(({ context }) => drawGame(context, 'repetition')),
  },
});
