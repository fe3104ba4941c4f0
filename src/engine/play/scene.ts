import type { Clock } from '../../core/clock.ts';
import type { Delay, Sound } from '../../core/definition.ts';
import type { Message } from '../../core/message.ts';
import type { Listing } from '../code.ts';
import type { StepSize } from './cursor.ts';
import type { Stop } from './lines.ts';
import type { ArrowOffer, MoveOffer } from './offers.ts';
import type { PlayState } from './play-state.ts';

/**
 * One place in a game, down to the line: plain data, already masked. The panels are given
 * nothing else of the game, so they can neither disagree nor leak.
 */
export interface Scene {
  state: string;
  /** The id of the arrow that led here. */
  fired?: string;
  /** The ids of the arrows that this move has taken so far. */
  route: string[];
  /** The context, and the context before this step, masked unless X-ray is on. */
  view: object;
  before: object;
  sentence: Message;
  refused?: { move: string; label: Message; reason: Message };
  moves: MoveOffer[];
  arrows: ArrowOffer[];
  /** The ids of arrows that these settings can never take. */
  ruledOut: string[];
  /** What the machine does next. While a prediction is open, that is not told. */
  next: 'waiting' | 'automatic' | 'awaitingPrediction';
  table: TableScene;
  turn: Turn;
  code?: CodeScene;
  timeline: TimelineScene;
  /** The values that a task's message tells of, by the names of their measures. They are about the game's end, and come only there. */
  measures?: Record<string, unknown>;
  /** The rules that run on a student's code. */
  changed: string[];
  /** Why part of the scene is missing: a student's code failed while it was being made. */
  drawError?: Message;
}

export interface TableScene {
  /** What the board draws besides the view. Missing if that could not be worked out. */
  picture?: object;
  /** The rules in force, the first being their title. */
  rules: Message[];
  sound?: Sound;
  /** For each grid on the table, its columns by its number of cells. */
  grids?: Record<number, number>;
}

/** What the seat in turn needs, whoever drives it. */
export interface Turn {
  driver: 'person' | 'computer';
  /** What the computer may know, if that is not what the panels show. */
  computerView?: object;
  /** What it may choose from, if that is not just the scene's legal moves. */
  choices?: string[];
  delay?: Delay;
  /** The end of the latest move is in view. */
  live: boolean;
  /** And nothing holds the game up, so a computer may move. */
  settled: boolean;
  /** Advice is worked out by the true rules, and is not given in a match. */
  mayAdvise: boolean;
  inMatch: boolean;
  clock?: Clock;
}

export interface CodeScene {
  /** The line or the call to show first. */
  stop: Stop;
  /** The step of the route that this code belongs to, counted from 0. */
  step?: number;
  /** The state whose lines these are, if they are shown only as source. */
  source?: string;
  when: 'justNow' | 'next' | 'alone' | 'source' | 'notYet';
  /** The id of the arrow whose guard is shown as "Next". */
  peeked?: string;
  /** The source of each frame in the trace. */
  listings: Record<string, Listing>;
}

export interface TimelineScene {
  move: number;
  /** Counted from 1 within the move. */
  step: number;
  /** The stop on the way through the step's code, or null once it has all run. */
  line: number | null;
  /** More of this move is to come. */
  passing: boolean;
  lastMove: number;
  /** The moves near this one. The start has no label. */
  nearby: { move: number; label?: Message }[];
  canGoForward: boolean;
  pace: PlayState['pace'];
  stepSize: StepSize;
  xray: boolean;
}
