import { dequal } from 'dequal/lite';
import { WATCHER, type Definition } from '../core/definition.ts';
import { unlessRefused, type Message } from '../core/message.ts';
import type { Settings } from '../core/notation.ts';
import type { Position } from '../core/step.ts';
import { loadCheckedGame, type Game } from '../engine/game.ts';
import { arrowsFor } from '../engine/machine/outline.ts';
import { cardToken } from '../games/cards/notation.ts';
import { delayIn, type Program } from '../languages/program.ts';
import { dataOf } from '../languages/saved-game.ts';
import type { Runner } from '../sandbox/runner.ts';
import { cutTo } from '../site/language/characters.ts';
import { secretsAt } from './computer/own-hand.ts';
import { questionAt, type Question } from './computer/question.ts';
import { fileStepper } from './file-stepper.ts';
import { simPositionOf, Simulator, spellEvent, type Turn } from './simulator.ts';
import { statusOf } from './status.ts';
import { listMoves } from './table/moves.ts';
import { delayAfter } from './timing.ts';
import { WatchedRules } from './watched-rules.ts';
import { machineOf } from './machine.ts';
import type { SecretKeys } from './masking.ts';
import { notationFor, type Level } from './notation.ts';
import { Rules, type Context } from './rules.ts';
import { readSecretKeys, secretsOf } from './secrets.ts';
import { leavesOf, tokensOn, type Picture, type Table } from './table/parts.ts';
import { wordsOf } from './words.ts';

const MAX_TITLE_LENGTH = 80;

/** A game that runs from one file. To the engine it is a game like any other. */
export interface FileGame extends Game {
  program: Program;
  rules: Rules;
  simulator: Simulator;
  /** Empty if the file gives none. */
  title: string;
  secretKeys: SecretKeys;
  hasComputer: boolean;
  /** The table of the player in turn. */
  offeredAt(context: Context): Table;
  /** What a computer player in turn is asked. `earlier` has the positions before this one. */
  questionAt(context: Context, earlier: Position[]): Question | undefined;
}

/** Works a thing out once for each context, since a scene asks again for each of its moves. */
function memoize<Result>(work: (context: Context) => Result): (context: Context) => Result {
  const known = new WeakMap<Context, Result>();
  return (context) => {
    if (!known.has(context)) known.set(context, work(context));
    return known.get(context) as Result;
  };
}

function openingsFor({ hasStrategy }: Program): Record<string, Settings> {
  const computer = { you: '1' };
  if (hasStrategy) return { computer };
  return { computer, easy: { ...computer, level: 'easy' }, hard: { ...computer, level: 'hard' } };
}

/** Runs a program's top level. That, and each later call into the game, may throw a Refusal that names a line. */
export function loadFileGame(id: string, program: Program, runner: Runner): FileGame {
  const rules = new Rules(program, runner);
  const simulator = new Simulator(runner, rules);
  const title = rules.read('title');
  const hasComputer = rules.has('turn') && rules.has('winner');
  const secretKeys = readSecretKeys(program, rules);
  const secrets = secretsOf(program, rules, secretKeys, playerAtDevice);

  /** In the middle of a move, `game` may be in no fit state to be asked. Then the answer is the one before the move. */
  function orAtLastWait<Result>(ask: (context: Context) => Result): (view: Context) => Result {
    const askOnce = memoize((context) => {
      const { saved } = context.lastWait;
      if (saved === context.saved) return ask(context);
      return unlessRefused(() => ask(context)) ?? ask({ ...context, saved });
    });
    return (view) => askOnce(secrets.wholeOf(view));
  }
  const turnAt = orAtLastWait((context) => rules.turn(context));
  const offeredAt = orAtLastWait((context) => rules.show(context, turnAt(context)));
  const tableAt = orAtLastWait((context) =>
    viewerAt(context) === turnAt(context)
      ? offeredAt(context)
      : rules.show(context, viewerAt(context)),
  );
  const statusAt = (view: Context): Message | undefined =>
    statusOf(rules, secrets.wholeOf(view), () => turnAt(view));

  /** While the computer moves, the table stays with the person before it. */
  function viewerAt(context: Context): number {
    const { people } = context;
    const player = turnAt(context);
    return people.findLast((person) => person <= player) ?? people.at(-1) ?? player;
  }

  function playerAtDevice(context: Context): number {
    return unlessRefused(() => viewerAt(context)) ?? context.people[0] ?? WATCHER;
  }

  /** Several people share the device, and another of them would be shown something else. */
  function isPrivate(view: Context): boolean {
    const context = secrets.wholeOf(view);
    const isMasked = view !== context;
    if (!isMasked || !rules.has('turn') || context.lastWait.over || context.people.length === 1)
      return false;
    // With only a deck to hide, words that differ are no more than "Your turn".
    const seenIn = secretKeys.hiddenFromOthers.length > 0 ? leavesOf : tokensOn;
    const other = viewerAt(context) === 1 ? 2 : 1;
    const differs = (): boolean =>
      !dequal(seenIn(rules.show(context, other).parts), seenIn(tableAt(view).parts));
    return unlessRefused(differs) ?? true;
  }

  /** Undefined if the player in turn has nothing to choose from. */
  const playersTurnAt = memoize((context): Turn | undefined => {
    const position = simPositionOf({ state: context.lastWait.state, context });
    const turn = simulator.nextTurn(position);
    return turn?.pauses === 0 && turn.moves.length > 0 ? turn : undefined;
  });

  function choicesAt(context: Context): string[] | undefined {
    const hasDelay = delayIn(program.machine, context.lastWait.state) !== undefined;
    if (offeredAt(context).inputs.length === 0 && !hasDelay) return undefined;
    return playersTurnAt(context)?.moves.map(spellEvent) ?? [];
  }

  function openEventsAt(context: Context): string[] {
    const { state } = context.lastWait;
    return listMoves(offeredAt(context)).open.filter(
      (event) => arrowsFor(game.outline, state, event).length > 0,
    );
  }

  const watchedRules = new WatchedRules(program.machine, rules);
  const definition: Definition<Context> = {
    id,
    machine: machineOf(program.machine, watchedRules),
    notation: notationFor(program.machine, hasComputer),
    play: {
      start({ you, level }, seed) {
        const { saved, chance } = rules.start(seed);
        const lastWait = { saved, state: program.machine.initial, over: false, moves: 0 };
        const people = you ? you.split(',').map(Number) : [];
        return { saved, chance, people, lastWait, ...(level && { level: level as Level }) };
      },
      moves: (view) => listMoves(offeredAt(view)).moves,
      inputs: {
        events: (view) => offeredAt(view).inputs.map(({ event }) => event),
        pressed: (view) => [...offeredAt(view).offers.keys()],
        choices: ({ context }) => choicesAt(context),
      },
      delayAfter: (steps) => delayAfter(fileGame, program.machine, steps),
      summary(context) {
        const open = openEventsAt(context).sort();
        return { ...(open.length > 0 && { open }), context: dataOf(context.saved) };
      },
      computersTurn: ({ context }) =>
        context.people.length > 0 &&
        !context.lastWait.over &&
        !context.people.includes(turnAt(context)),
      computerView(context, earlier) {
        const question = fileGame.questionAt(context, earlier);
        return { question: question && { ...question }, level: context.level };
      },
    },
    secrets,
    words: wordsOf(program, { tableAt, offeredAt, statusAt }),
    table: {
      picture: (view): Picture => ({
        parts: tableAt(view).parts,
        status: statusAt(view),
        over: view.lastWait.over,
        inTurn: turnAt(view),
        people: view.people,
        onlyFor: isPrivate(view) ? viewerAt(view) : undefined,
        hasSound: program.hasSound,
      }),
      visible: (context) => unlessRefused(() => tableAt(context).parts),
      data: ({ saved }) => dataOf(saved),
      grids: (view) =>
        Object.fromEntries(
          leavesOf(tableAt(view).parts).flatMap((part) =>
            part.part === 'grid' ? [[part.cells.length, part.columns]] : [],
          ),
        ),
      token: cardToken,
    },
    menu: { openings: hasComputer ? openingsFor(program) : {} },
  };
  const game = loadCheckedGame(definition);
  const fileGame: FileGame = {
    ...game,
    stepper: fileStepper(game.stepper, program.machine, watchedRules, offeredAt),
    program,
    rules,
    simulator,
    title: typeof title === 'string' ? cutTo(title.trim(), MAX_TITLE_LENGTH) : '',
    secretKeys,
    hasComputer,
    offeredAt,
    questionAt(context, earlier) {
      const turn = playersTurnAt(context);
      const saved = earlier.map((position) => (position.context as Context).saved);
      return turn && questionAt(turn, secretsAt(rules, secretKeys, turn), saved);
    },
  };
  return fileGame;
}
