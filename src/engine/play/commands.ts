import { unlessRefused } from '../../core/message.ts';
import type { Step } from '../../core/step.ts';
import type { Code } from '../code.ts';
import type { Game } from '../game.ts';
import { amend, openRecord } from '../playback.ts';
import { atEnd, atMoveEnd, back, cursorAt, forward, type Walk } from './cursor.ts';
import { traceOf } from './lines.ts';
import { momentOf } from './moment.ts';
import { seek } from './seek.ts';
import { isPressTooSoon } from './too-soon.ts';
import {
  canGoForward,
  inMatch,
  traceContextOf,
  makeMove,
  moveTo,
  type Command,
  type ViewSettings,
  type PlayState,
} from './play-state.ts';

/** It throws a Refusal if the record is not one that this game can play at all. */
export function openPlayState(
  game: Game,
  code: Code,
  text: string,
  viewSettings: ViewSettings,
): PlayState {
  const { history, fault } = openRecord([game], text);
  const cursor = cursorAt(history, history.record.at);
  const { stepSize, xray, gate, preferredRules } = viewSettings;
  const opened = moveTo(
    {
      stepSize,
      xray,
      gate,
      preferredRules,
      code,
      history,
      cursor,
      fault,
      pace: 'paused',
      branches: 0,
    },
    cursor,
  );
  const { at } = history.record;
  return at?.line && opened.cursor.move === at.move ? atLine(opened, at.line) : opened;
}

/** Goes to a stop in the code of the step in view, counted from 1, and steps by line from there. */
function atLine(playState: PlayState, line: number): PlayState {
  const { cursor } = playState;
  const count = walkOf(playState).countLines(cursor.steps[cursor.step]);
  if (count === 0) return playState;
  return { ...playState, stepSize: 'line', cursor: { ...cursor, line: Math.min(line, count) - 1 } };
}

function walkOf(playState: PlayState): Walk {
  const { history, stepSize } = playState;
  return {
    history,
    stepSize,
    countLines: (step) => traceOf(traceContextOf(playState), step).lines().length,
  };
}

const stepForward = (playState: PlayState): PlayState =>
  canGoForward(playState)
    ? moveTo(playState, forward(walkOf(playState), playState.cursor))
    : playState;

/** Lets the cursor go on by itself, if it has anywhere to go. */
function paced(playState: PlayState, pace: PlayState['pace']): PlayState {
  const { cursor, refused, until } = playState;
  const stops =
    pace === 'showing'
      ? atMoveEnd(cursor) || refused
      : !canGoForward(playState) || (cursor.move === until && atMoveEnd(cursor));
  return { ...playState, pace: stops ? 'paused' : pace };
}

function tick(playState: PlayState): PlayState {
  const { cursor, pace } = playState;
  if (pace === 'paused') return playState;
  if (pace === 'playing') return paced(stepForward(playState), pace);
  return paced(moveTo(playState, { ...cursor, step: cursor.step + 1 }), pace);
}

function open(playState: PlayState, text: string): PlayState {
  const { history, code, branches } = playState;
  let { fault } = playState;
  const opened = unlessRefused(
    () => openPlayState(history.game, code, text, playState),
    (reason) => (fault = reason),
  );
  return opened ? { ...opened, branches } : { ...playState, fault };
}

function comesTooSoon({ history: { game }, pace, cursor: { steps, step } }: PlayState): boolean {
  const tableAt = ({ context }: Step): unknown => game.table.visible?.(context) ?? context;
  return (
    pace === 'showing' && isPressTooSoon(tableAt(steps[step]), tableAt(steps[steps.length - 1]))
  );
}

function makeMoves(start: PlayState, moves: string[], forced?: boolean): PlayState {
  if (!forced && comesTooSoon(start)) return applyCommand(start, { type: 'catchUp' });
  // Part-way through a move's first lines, the table still shows the position before it.
  let playState = { ...start, cursor: momentOf(start).shown };
  for (const move of moves) {
    playState = makeMove(playState, move, forced);
    if (playState.refused) break;
  }
  return paced(playState, 'showing');
}

/** A press may have been on its way, and have ended that delay or begun another. */
function timeUp(playState: PlayState, since: number): PlayState {
  const { history, cursor } = playState;
  if (!atEnd(history, cursor)) return playState;
  const delay = history.game.play.delayAfter?.(cursor.steps);
  const isSame = delay && (cursor.move === since || !delay.isNew);
  if (!isSame) return playState;
  // Showing each step would slow a game that ticks.
  return applyCommand(makeMoves(playState, [delay.move], true), { type: 'catchUp' });
}

/** The play state after one command. It is pure, and so is the same on a page and in a worker. */
export function applyCommand(playState: PlayState, command: Command): PlayState {
  const { history, cursor } = playState;
  const paused: PlayState = { ...playState, pace: 'paused' };
  const wholeStep = { ...cursor, line: null };
  switch (command.type) {
    case 'back':
      return moveTo(paused, back(walkOf(playState), cursor));
    case 'forward':
      return stepForward(paused);
    case 'goTo':
      return moveTo(paused, { ...cursorAt(history, command.at), line: command.line ?? null });
    case 'follow': {
      const { move, step } = momentOf(playState).shown;
      return moveTo(paused, cursorAt(history, { move, step: step + 2 }));
    }
    case 'catchUp': {
      const { shown } = momentOf(playState);
      return atMoveEnd(shown) ? playState : moveTo(paused, cursorAt(history, { move: shown.move }));
    }
    case 'tick':
      return tick(playState);
    case 'togglePlay': {
      if (playState.pace === 'playing') return paused;
      // From the end, playing starts again at the beginning.
      const begun = canGoForward(playState)
        ? stepForward(playState)
        : moveTo(playState, cursorAt(history, { move: 0 }));
      return paced({ ...begun, until: command.until }, 'playing');
    }
    case 'open':
      return open(paused, command.text);
    case 'move':
      return makeMoves(playState, command.moves, command.forced);
    case 'timeUp':
      return timeUp(playState, command.since);
    case 'amend':
      return { ...playState, history: amend(history, command.settings) };
    case 'peek': {
      const arrow = history.game.outline.arrows.find(({ id }) => id === command.arrow);
      const { event } = command;
      const peek = arrow && event && !playState.gate ? { arrow, event } : undefined;
      return { ...paused, peek, refused: undefined };
    }
    case 'chooseStep':
      return command.step in cursor.steps ? { ...paused, chosenStep: command.step } : playState;
    case 'showSource':
      return { ...paused, peek: { state: command.state, arrow: command.arrow } };
    case 'preferRules':
      return { ...playState, preferredRules: command.rules };
    case 'seek':
      return seek(paused, command.call, command.move);
    case 'measure':
      return { ...moveTo(paused, cursorAt(history)), asked: command.names };
    case 'setStepSize':
      return { ...playState, stepSize: command.stepSize, cursor: wholeStep };
    case 'restoreStepSize':
      return cursor.line === null ? { ...playState, stepSize: command.stepSize } : playState;
    case 'clearRefusal':
      return { ...playState, refused: undefined };
    case 'setGate':
      return moveTo({ ...paused, gate: command.gate, xray: false }, wholeStep);
    case 'toggleXray':
      if (playState.gate || inMatch(history)) return playState;
      return { ...playState, xray: !playState.xray, peek: undefined, cursor: wholeStep };
  }
}
