import type { Message } from '../core/message.ts';

/** An arrow as the file has it. One with no `event` is automatic, and one with no `target` stays. */
export interface FileArrow {
  from: string;
  event?: string;
  guard?: string;
  actions: string[];
  target?: string;
  /** An arrow back to its own state runs that state's `exit` and `entry` only with this. */
  reenter?: boolean;
  line: number;
}

export interface FileState {
  name: string;
  description?: string;
  final: boolean;
  tags: string[];
  entry: string[];
  exit: string[];
  /** After so many milliseconds in this state, the event `AFTER` is sent. */
  delay?: number;
  line: number;
}

export interface FileMachine {
  initial: string;
  states: FileState[];
  /** In the order they are tried. */
  arrows: FileArrow[];
  /** The file has a field, so `guess:007` is another move than `guess:7`. */
  hasTypedMoves?: boolean;
}

/** Something that the file declares at its top level. */
export interface Declared {
  name: string;
  /** A variable may turn out to hold a function, as `const mayBuy = atLeast(2)` does. */
  kind: 'function' | 'variable';
  line: number;
  /** The comment above it, as one line. */
  comment: string;
  /** Each name and short text in it, and in all that it uses. */
  mentions: string[];
}

/** A guard or an action that would get another result if its value were `'2'` and not `2`. */
export interface NumberUse {
  name: string;
  /** It adds the value to something, or compares it with a number. */
  kind: 'adds' | 'compares';
  /** What to say, with its fix, if the function is really handed such text. */
  warning: Message;
}

/** A game's file, read and checked. It is plain data, and the same for any language. */
export interface Program {
  machine: FileMachine;
  declared: Declared[];
  /** Likely mistakes that do not keep the game from running. */
  warnings: Message[];
  numberUses: NumberUse[];
  /** Each picture's rows of pixels, by its name. */
  pictures: Record<string, string[]>;
  /** Its `strategy` is the game's computer. */
  hasStrategy: boolean;
  hasSound: boolean;
  /** It may print to the console. */
  prints: boolean;
}

export const AFTER = 'after';

export const delayIn = ({ states }: FileMachine, state: string): number | undefined =>
  states.find(({ name }) => name === state)?.delay;

export const hasDelays = ({ states }: FileMachine): boolean =>
  states.some(({ delay }) => delay !== undefined);

/** False for an arrow that runs neither its state's `exit` nor an `entry`. */
export const leavesState = ({ from, target, reenter }: FileArrow): boolean =>
  target !== undefined && (target !== from || reenter === true);

export const endsGame = ({ final, tags }: FileState): boolean => final || tags.includes('over');

export const declaredAs = (
  { declared }: Pick<Program, 'declared'>,
  wanted: string,
): Declared | undefined => declared.find(({ name }) => name === wanted);

export const eventsOf = ({ arrows }: FileMachine): string[] => [
  ...new Set(arrows.flatMap(({ event }) => event ?? [])),
];

export const guardsOf = ({ arrows }: FileMachine): string[] => [
  ...new Set(arrows.flatMap(({ guard }) => guard ?? [])),
];

export const actionsOf = ({ arrows, states }: FileMachine): string[] => [
  ...new Set([
    ...arrows.flatMap(({ actions }) => actions),
    ...states.flatMap(({ entry, exit }) => [...entry, ...exit]),
  ]),
];

type ArrowSource = Pick<FileArrow, 'from' | 'event'>;

/** The arrows that are tried in one list with this one. */
export const listWith = <Arrow extends ArrowSource>(
  arrows: Arrow[],
  { from, event }: ArrowSource,
): Arrow[] => arrows.filter((other) => other.from === from && other.event === event);

/** Names an arrow by its list and its place there, which the file and the running machine agree on. */
export const arrowKey = <Arrow extends ArrowSource>(arrows: Arrow[], arrow: Arrow): string =>
  [arrow.from, arrow.event ?? '', listWith(arrows, arrow).indexOf(arrow)].join(':');
