import { assign, setup } from 'xstate';
import type { Arrow } from '../core/arrows.ts';
import type { GameEvent, Settings, Step } from '../core/game.ts';
import { arrowRefusing } from '../core/legality.ts';
import { message, reasonOf, type Message } from '../core/message.ts';
import { amend, extend, type History } from '../core/playback.ts';
import type { At } from '../core/record.ts';
import {
  atEnd,
  atMoveEnd,
  back,
  cursorAt,
  forward,
  isPast,
  type Cursor,
  type Grain,
  type Walk,
} from './cursor.ts';
import type { Kit } from './kit.ts';
import { stopsOf, traceStep } from './step-trace.ts';

// The viewer is a state machine too: it holds a game's history and a place in it.

export interface Viewer {
  kit: Kit;
  history: History;
  cursor: Cursor;
  grain: Grain;
  xray: boolean;
  /** While a prediction is open, the viewer may not pass this step. */
  gate?: At;
  /** A guard whose code is shown as "Next". */
  peek?: { arrow: Arrow; event: GameEvent };
  refused?: { move: string; reason: Message; forced: boolean };
  /** The move at whose end playing stops. */
  until?: number;
  /** How often a move from the past has replaced the moves after it. */
  branches: number;
}

export type Command =
  | { type: 'back' | 'forward' | 'toggleXray' }
  | { type: 'togglePlay'; until?: number }
  | { type: 'setGate'; gate?: At }
  | { type: 'goTo'; at?: At }
  | { type: 'open'; history: History }
  | { type: 'move'; move: string; forced?: boolean }
  | { type: 'amend'; settings: Settings }
  | { type: 'setGrain'; grain: Grain }
  | { type: 'peek'; peek: Viewer['peek'] };

const PACE = { showing: 380, playing: 1100 };

export function inMatch({ game, record, positions }: History): boolean {
  return (
    record.match &&
    !game.machine.states[positions[positions.length - 1].state].tags.includes('over')
  );
}

function walkOf({ history, kit, xray, grain }: Viewer): Walk {
  function countLines(step: Step): number {
    const root = traceStep({ game: history.game, kit, xray }, step);
    return root ? stopsOf(root).length : 0;
  }
  return { history, grain, countLines };
}

function moveTo(viewer: Viewer, wanted: Cursor): Viewer {
  const { gate, history } = viewer;
  const cursor = gate && isPast(wanted, gate) ? cursorAt(history, gate) : wanted;
  return {
    ...viewer,
    cursor,
    xray: viewer.xray && !inMatch(history),
    peek: undefined,
    refused: undefined,
  };
}

/** A move is made where the move in view ends, so one made during an animation is not lost. */
function makeMove(viewer: Viewer, move: string, forced = false): Viewer {
  const { history, cursor } = viewer;
  const { game, record, positions } = history;
  const refuse = (reason: Message, from = viewer): Viewer => ({
    ...from,
    refused: { move, reason, forced },
  });
  const inPast = cursor.move < record.moves.length;
  const first = { move: cursor.move + 1, step: 1 };

  if (viewer.gate) return refuse(message('refused.predictFirst'));
  if (record.moves[cursor.move] === move) return moveTo(viewer, cursorAt(history, first));
  if (inPast && inMatch(history)) return refuse(message('refused.match'));
  const rested = moveTo(viewer, cursorAt(history, { move: cursor.move }));
  const arrow = arrowRefusing(game, positions[cursor.move], move);
  if (
    !forced &&
    arrow?.from === positions[cursor.move].state &&
    game.computersTurn?.(positions[cursor.move])
  ) {
    return refuse(message('refused.computersTurn'), rested);
  }
  try {
    const longer = extend(history, cursor.move, move);
    const branches = viewer.branches + Number(inPast);
    return moveTo({ ...viewer, history: longer, branches }, cursorAt(longer, first));
  } catch (error) {
    const peek = arrow?.guard ? { arrow, event: game.notation.toEvent(move) } : undefined;
    return refuse(reasonOf(error), { ...rested, peek });
  }
}

export function canGoForward({ history, cursor, gate }: Viewer): boolean {
  if (cursor.line !== null) return true;
  if (atEnd(history, cursor)) return false;
  const next = atMoveEnd(cursor) ? { move: cursor.move + 1, step: 0 } : { step: cursor.step + 1 };
  return !gate || !isPast({ ...cursor, ...next }, gate);
}

const stepForward = (viewer: Viewer): Viewer =>
  canGoForward(viewer) ? moveTo(viewer, forward(walkOf(viewer), viewer.cursor)) : viewer;

export const sessionMachine = setup({
  types: {
    context: {} as Viewer,
    input: {} as Pick<Viewer, 'kit' | 'history' | 'gate'>,
    events: {} as Command,
  },
  guards: {
    moveShown: ({ context }) => atMoveEnd(context.cursor) || context.refused !== undefined,
    cannotGoOn: ({ context }) =>
      !canGoForward(context) ||
      (context.cursor.move === context.until && atMoveEnd(context.cursor)),
    prefersStill: () => globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches,
  },
  actions: {
    showNextStep: assign(({ context }) =>
      moveTo(context, { ...context.cursor, step: context.cursor.step + 1 }),
    ),
    stepForward: assign(({ context }) => stepForward(context)),
  },
}).createMachine({
  context: ({ input }) => ({
    ...input,
    cursor: cursorAt(input.history, input.history.record.at),
    grain: 'state',
    xray: false,
    branches: 0,
  }),
  initial: 'paused',
  on: {
    back: {
      target: '.paused',
      actions: assign(({ context }) => moveTo(context, back(walkOf(context), context.cursor))),
    },
    forward: { target: '.paused', actions: 'stepForward' },
    goTo: {
      target: '.paused',
      actions: assign(({ context, event }) => moveTo(context, cursorAt(context.history, event.at))),
    },
    open: {
      target: '.paused',
      actions: assign(({ context, event: { history } }) =>
        moveTo({ ...context, history }, cursorAt(history, history.record.at)),
      ),
    },
    move: {
      target: '.showingMove',
      actions: assign(({ context, event }) => makeMove(context, event.move, event.forced)),
    },
    peek: {
      target: '.paused',
      actions: assign(({ event }) => ({ peek: event.peek, refused: undefined })),
    },
    togglePlay: {
      target: '.playing',
      // From the end, playing starts again at the beginning.
      actions: assign(({ context, event: { until } }) => ({
        ...(canGoForward(context)
          ? stepForward(context)
          : moveTo(context, cursorAt(context.history, { move: 0 }))),
        until,
      })),
    },
    amend: {
      actions: assign(({ context, event }) => ({
        history: amend(context.history, event.settings),
      })),
    },
    setGrain: {
      actions: assign(({ context, event }) => ({
        grain: event.grain,
        cursor: { ...context.cursor, line: null },
      })),
    },
    toggleXray: {
      guard: ({ context }) => !context.gate && !inMatch(context.history),
      actions: assign(({ context }) => ({
        xray: !context.xray,
        peek: undefined,
        cursor: { ...context.cursor, line: null },
      })),
    },
    setGate: {
      actions: assign(({ context, event: { gate } }) =>
        moveTo({ ...context, gate, xray: false }, context.cursor),
      ),
    },
  },
  states: {
    paused: {},
    showingMove: {
      always: [
        { guard: 'moveShown', target: 'paused' },
        { guard: 'prefersStill', actions: 'showNextStep' },
      ],
      after: { [PACE.showing]: { target: 'showingMove', reenter: true, actions: 'showNextStep' } },
    },
    playing: {
      always: { guard: 'cannotGoOn', target: 'paused' },
      on: { togglePlay: 'paused' },
      after: { [PACE.playing]: { target: 'playing', reenter: true, actions: 'stepForward' } },
    },
  },
});
