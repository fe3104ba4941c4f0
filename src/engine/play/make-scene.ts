import { unlessRefused, message, type Message } from '../../core/message.ts';
import { stateName, type Listing } from '../code.ts';
import { measure } from '../measure.ts';
import { sentenceOf } from '../playback.ts';
import { callsOf, findCall, traceGuard, traceRule } from '../step-trace.ts';
import type { Frame } from '../tracer.ts';
import { atEnd, atMoveEnd } from './cursor.ts';
import { focusOf, pathIn, ruleToCome } from './focus.ts';
import { cutAt, type Stop } from './lines.ts';
import { momentOf, type Moment } from './moment.ts';
import { arrowsAt, movesAt } from './offers.ts';
import type { CodeScene, Scene, TimelineScene, Turn } from './scene.ts';
import { callsLike } from './seek.ts';
import { canGoForward, inMatch, traceContextOf, type PlayState } from './play-state.ts';

/** Moves listed on each side of the current one, however long the game. */
const NEARBY = 8;

function codeOf(playState: PlayState, { step, line }: Moment): CodeScene | undefined {
  const { peek, code } = playState;
  const traceContext = traceContextOf(playState);

  function sceneFor(stop: Stop, more: Omit<CodeScene, 'stop' | 'listings'>): CodeScene {
    const listings: Record<string, Listing> = {};
    function gather(frame: Frame): void {
      listings[frame.name] = code.listings[frame.name];
      callsOf(frame).forEach(gather);
    }
    gather(stop.path[0]);
    return { listings, stop, ...more };
  }

  if (peek && 'state' in peek) {
    const runs = peek.arrow ? [{ ...code.arrowLines[peek.arrow], notes: [], calls: [] }] : [];
    const path = [{ name: stateName(peek.state), args: [], runs }];
    return sceneFor({ path }, { when: 'source', source: peek.state });
  }
  if (peek && 'event' in peek) {
    const root = traceGuard(traceContext, peek.arrow, step, peek.event);
    const path = playState.wantedCall && findCall(root, callsLike(playState.wantedCall));
    return sceneFor(
      { path: path ?? pathIn(root, playState) },
      { when: 'next', peeked: peek.arrow.id },
    );
  }
  if (peek)
    return sceneFor({ path: [traceRule(traceContext, peek.name, peek.args)] }, { when: 'alone' });
  if (line) return sceneFor(cutAt(line), { when: 'justNow' });
  const focus = focusOf(playState);
  if (focus) return sceneFor({ path: focus.path }, { when: 'justNow', step: focus.step });
  const name = ruleToCome(playState);
  return name ? sceneFor({ path: [{ name, args: [], runs: [] }] }, { when: 'notYet' }) : undefined;
}

function timelineOf(playState: PlayState, see: (whole: object) => object): TimelineScene {
  const { history, cursor, gate, pace, stepSize, xray } = playState;
  const { game, record, positions } = history;
  // Later moves would give a prediction away.
  const lastMove = Math.min(gate?.move ?? Infinity, record.moves.length);
  const nearby = [];
  const last = Math.min(cursor.move + NEARBY, lastMove);
  for (let move = Math.max(cursor.move - NEARBY, 0); move <= last; move++) {
    // A game file's move is named by the button that offered it, which may be gone by now.
    const before = positions[move - 1];
    const label = before && game.words.moveLabel(record.moves[move - 1], see(before.context));
    nearby.push({ move, label });
  }
  return {
    move: cursor.move,
    step: cursor.step + 1,
    line: cursor.line,
    // Whether more states are to come is not known until this one's code has run.
    passing: !atMoveEnd(cursor) || cursor.line !== null,
    canGoForward: canGoForward(playState),
    lastMove,
    nearby,
    pace,
    stepSize,
    xray,
  };
}

function turnOf({ history, cursor, gate, refused, peek }: PlayState, { step }: Moment): Turn {
  const { game } = history;
  const live = atEnd(history, cursor) && cursor.line === null;
  // Looking back in a match does not change whose turn it is.
  const { state, context } = inMatch(history)
    ? history.positions[history.positions.length - 1]
    : step;
  const seen = { state, context: game.secrets.view(context) };
  const isComputers = unlessRefused(() => game.play.computersTurn?.(seen));
  return {
    driver: isComputers ? 'computer' : 'person',
    ...(isComputers &&
      live &&
      unlessRefused(() => ({
        computerView: game.play.computerView?.(context, history.positions.slice(0, -1)),
        choices: game.play.inputs?.choices({ state, context }),
      }))),
    delay: live ? unlessRefused(() => game.play.delayAfter?.(cursor.steps)) : undefined,
    live,
    settled: live && !gate && (refused ? !refused.forced : !peek),
    mayAdvise: !inMatch(history) && game.changed.length === 0,
    inMatch: inMatch(history),
    clock: unlessRefused(() => game.play.clock?.(seen.context)),
  };
}

export function sceneOf(playState: PlayState): Scene {
  const { history, xray, gate, refused, asked } = playState;
  const { game } = history;
  const moment = momentOf(playState);
  const { shown, step, context } = moment;
  const see = (whole: object): object => (xray ? whole : game.secrets.view(whole));
  const dataOf = (seen: object): object => game.table.data?.(seen) ?? seen;
  const view = see(context);
  const midway = context !== step.context;
  const isChanged = game.changed.length > 0;

  let drawError: Message | undefined;
  const risk = <Part>(work: () => Part): Part | undefined =>
    unlessRefused(work, (reason) => (drawError ??= reason));

  const passing = !atMoveEnd(shown);
  const awaitingPrediction = gate !== undefined;
  // The messages about a fault in a student's code all begin so.
  const broken = refused?.reason.code.startsWith('edit.') ? refused : undefined;
  const offerContext = {
    game,
    step,
    view: see(step.context),
    xray,
    passing,
    awaitingPrediction,
    broken,
  };
  const moves = risk(() => movesAt(offerContext)) ?? [];
  const legal = moves.filter(({ arrow }) => arrow).map(({ move }) => move);
  const [title, ...rules] = risk(() => game.words.ruleCard(view)) ?? [message('game.name')];
  const changed = Object.keys(game.changes ?? {});
  const heading =
    changed.length > 0
      ? [
          message('changed.title', { game: message('game.name') }),
          message('changed.rules', { changed }),
        ]
      : [title];
  const ruledOut = game.outline.arrows.filter(
    (arrow) => !isChanged && game.play.ruledOut?.(arrow, view),
  );

  const turn = turnOf(playState, moment);

  const scene = {
    state: step.state,
    fired: step.taken?.arrow.id,
    route: shown.steps.slice(0, shown.step + 1).flatMap(({ taken }) => taken?.arrow.id ?? []),
    view: dataOf(view),
    before: dataOf(see(midway ? step.context : step.before)),
    sentence: midway
      ? message('say.midway')
      : (risk(() => sentenceOf(game, step)) ?? message(`state.${step.state}`)),
    refused: refused && {
      move: refused.move,
      label: game.words.moveLabel(refused.move, view),
      reason: refused.reason,
    },
    moves,
    arrows: risk(() => arrowsAt(offerContext, moves)) ?? [],
    ruledOut: ruledOut.map(({ id }) => id),
    next: awaitingPrediction ? 'awaitingPrediction' : passing ? 'automatic' : 'waiting',
    table: {
      picture: risk(() => game.table.picture?.(view, legal) ?? {}),
      rules: [...heading, ...rules],
      grids: unlessRefused(() => game.table.grids?.(view)),
      sound:
        shown === playState.cursor ? unlessRefused(() => game.table.soundOf?.(step)) : undefined,
    },
    turn,
    code: codeOf(playState, moment),
    timeline: timelineOf(playState, see),
    measures:
      asked && turn.live
        ? Object.fromEntries(asked.map((name) => [name, risk(() => measure(history, name, xray))]))
        : undefined,
    changed,
  } satisfies Scene;
  return { ...scene, drawError };
}
