import type { Changes } from '../core/changes.ts';
import type { Definition } from '../core/definition.ts';
import type { StoredLang } from '../core/lang.ts';
import type { Message } from '../core/message.ts';
import type { GameEvent, Position } from '../core/step.ts';
import { stepperFor, type FullStep, type Stepper } from './machine/stepper.ts';
import { outlineOf, type Outline, type Handler } from './machine/outline.ts';
import type { Rule } from './rule-calls.ts';
import type { TraceContext } from './step-trace.ts';
import type { Run } from './tracer.ts';

/** A game that is ready to play. It is a value: changing a rule gives another (change-rules.ts). */
export interface Game extends Required<Omit<Definition, 'machine'>> {
  outline: Outline;
  stepper: Stepper;
  /** Calls one of its rules directly. */
  ask(rule: Rule, args: unknown[]): unknown;
  /** The rules that may not do what the game's words say they do. */
  changed: string[];
  /** Why a guard says yes or no, if one of those rules has a say in it. */
  changedReason?(guard: Handler, seen: Position, event: GameEvent): Message | undefined;
  /** The code by which a computer player chose the move that a step begins. */
  traceChoice?(traceContext: TraceContext, step: FullStep): Run[];
  /** The code behind those changes, if it is a student's. It plays only records with the same. */
  changes?: Changes;
}

/** What a page knows of any game, even of one that runs in a worker. */
export interface GameInfo extends Pick<Game, 'id' | 'notation' | 'outline' | 'table'> {
  words: Pick<Game['words'], 'moveLabel' | 'vocabulary'>;
  /** The text of a game file. A game from a folder of src/games/ has none. */
  source?: string;
  lang?: StoredLang;
}

/** Such a game is the site's own code, so it may run on the page. */
export const isFolderGame = (game: GameInfo): game is Game => game.source === undefined;

const NO_SECRETS = { view: (context: object) => context, readBy: [] };

/** For a game that has passed `loadGame` while the site was built. A page need not carry those checks. */
export function loadCheckedGame({ machine, ...parts }: Definition): Game {
  const outline = outlineOf(machine);
  return {
    secrets: NO_SECRETS,
    table: {},
    menu: {},
    ...parts,
    outline,
    stepper: stepperFor(machine, outline),
    ask: (rule, args) => rule(...args),
    changed: [],
  };
}

export const hasTag = (game: GameInfo, state: string, tag: string): boolean =>
  game.outline.states[state].includes(tag);
