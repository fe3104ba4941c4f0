import { message, reasonOf, type Message } from '../../core/message.ts';
import type { Settings } from '../../core/notation.ts';
import type { At } from '../../core/record.ts';
import type { Arrow, GameEvent } from '../../core/step.ts';
import type { Code } from '../code.ts';
import { hasTag } from '../game.ts';
import { lastArrowFor } from '../legality.ts';
import { extend, type History } from '../playback.ts';
import type { TraceContext } from '../step-trace.ts';
import { atEnd, atMoveEnd, cursorAt, isPast, type Cursor, type StepSize } from './cursor.ts';

/** How someone looks at a game. It carries over when a rule is changed. */
export interface ViewSettings {
  stepSize: StepSize;
  xray: boolean;
  /** While a prediction is open, the play state may not pass this step. */
  gate?: At;
  /** Rules that the code path opens on, when they have run. */
  preferredRules?: string[];
}

/** One call of a rule. With no `args`, any call of it. */
export interface Call {
  name: string;
  args?: unknown[];
}

/** A game's history, and a place in it. */
export interface PlayState extends ViewSettings {
  code: Code;
  history: History;
  cursor: Cursor;
  /** Whether the cursor goes on by itself: to the end of a new move, or through the whole game. */
  pace: 'paused' | 'showing' | 'playing';
  /** The move at whose end playing stops. */
  until?: number;
  /** Code that is shown in place of the step's own: a guard as "Next", a lone call, or a state's source. */
  peek?: { arrow: Arrow; event: GameEvent } | Required<Call> | { state: string; arrow?: string };
  /** The call that the code path opens on, wherever it is made. */
  wantedCall?: Call;
  /** The step of a finished move whose code the reader has asked for. */
  chosenStep?: number;
  refused?: { move: string; reason: Message; forced: boolean };
  /** The measures that a task has asked about. */
  asked?: string[];
  /** What was wrong with the record that was opened, until a move is made. */
  fault?: Message;
  /** How often a new move has replaced later ones. */
  branches: number;
}

export type Command =
  | { type: 'back' | 'forward' | 'follow' | 'catchUp' | 'tick' | 'toggleXray' | 'clearRefusal' }
  | { type: 'togglePlay'; until?: number }
  | { type: 'setGate'; gate?: At }
  | { type: 'setStepSize'; stepSize: StepSize }
  /** The stored step size gives way to a link that is at a line. */
  | { type: 'restoreStepSize'; stepSize: StepSize }
  | { type: 'goTo'; at?: At; line?: number | null }
  | { type: 'open'; text: string }
  | { type: 'move'; moves: string[]; forced?: boolean }
  /** A delay's time is up. It began after the move `since`. */
  | { type: 'timeUp'; since: number }
  | { type: 'amend'; settings: Settings }
  | { type: 'peek'; arrow?: string; event?: GameEvent }
  | { type: 'chooseStep'; step: number }
  | { type: 'showSource'; state: string; arrow?: string }
  | { type: 'preferRules'; rules: string[] }
  | { type: 'seek'; call: Call; move?: string }
  | { type: 'measure'; names: string[] };

export const traceContextOf = ({ history, code, xray }: PlayState): TraceContext => ({
  game: history.game,
  code,
  xray,
  history,
});

export function inMatch({ game, record, positions }: History): boolean {
  return record.match && !hasTag(game, positions[positions.length - 1].state, 'over');
}

export function moveTo(playState: PlayState, wanted: Cursor): PlayState {
  const { gate, history } = playState;
  return {
    ...playState,
    cursor: gate && isPast(wanted, gate) ? cursorAt(history, gate) : wanted,
    xray: playState.xray && !inMatch(history),
    peek: undefined,
    chosenStep: undefined,
    refused: undefined,
  };
}

export function canGoForward({ history, cursor, gate }: PlayState): boolean {
  if (cursor.line !== null) return true;
  if (atEnd(history, cursor)) return false;
  const next = atMoveEnd(cursor) ? { move: cursor.move + 1, step: 0 } : { step: cursor.step + 1 };
  return !gate || !isPast({ ...cursor, ...next }, gate);
}

/** A move is made where the move in view ends. */
export function makeMove(playState: PlayState, move: string, forced = false): PlayState {
  const { history, cursor } = playState;
  const { game, record, positions } = history;
  const position = positions[cursor.move];
  const refuse = (reason: Message, from = playState): PlayState => ({
    ...from,
    refused: { move, reason, forced },
  });
  const inPast = cursor.move < record.moves.length;
  const first = { move: cursor.move + 1, step: 1 };

  if (playState.gate) return refuse(message('refused.predictFirst'));
  if (record.moves[cursor.move] === move) return moveTo(playState, cursorAt(history, first));
  if (inPast && inMatch(history)) return refuse(message('refused.match'));
  const rested = moveTo(playState, cursorAt(history, { move: cursor.move }));
  const arrow = lastArrowFor(game, position, move);
  try {
    if (!forced && arrow?.from === position.state && game.play.computersTurn?.(position)) {
      return refuse(message('refused.computersTurn'), rested);
    }
    const longer = extend(history, cursor.move, move);
    // Where a record stopped short, the moves after the fault are dropped too.
    const branches = inPast || playState.fault ? playState.branches + 1 : playState.branches;
    const moved = { ...playState, history: longer, branches, fault: undefined, asked: undefined };
    return moveTo(moved, cursorAt(longer, first));
  } catch (error) {
    const peek = arrow?.guard ? { arrow, event: game.notation.toEvent(move) } : undefined;
    return refuse(reasonOf(error), { ...rested, peek });
  }
}
