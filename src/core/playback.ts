import { createActor, initialTransition, transition, type AnyMachineSnapshot } from 'xstate';
import { arrowsByDefinition } from './arrows.ts';
import { countBytes, MAX_BYTES } from './fields.ts';
import type { Game, Position, Settings, Step } from './game.ts';
import { legalMoves, whyRefused } from './legality.ts';
import { message, reasonOf, Refusal, type Message } from './message.ts';
import { gameIdOf, MAX_MOVES, parseRecord, writeRecord, type GameRecord } from './record.ts';

/** A record that has been played. `positions[n]` is where the game stands after move n. */
export interface History {
  game: Game;
  record: GameRecord;
  positions: Position[];
}

/** The game up to the last good move, and what stopped it there. */
export interface Playback {
  history: History;
  fault?: Message;
}

/** Room kept in a full record for `at`, and for what a game writes as it goes. */
const SPARE_BYTES = 64;

function positionOf(snapshot: AnyMachineSnapshot): Position {
  return { state: snapshot.value as string, context: snapshot.context as object };
}

function snapshotOf(game: Game, { state, context }: Position): AnyMachineSnapshot {
  return game.machine.resolveState({ value: state, context });
}

function advance(game: Game, snapshot: AnyMachineSnapshot, move: string): AnyMachineSnapshot {
  const [next] = transition(game.machine, snapshot, game.notation.toEvent(move));
  if (next !== snapshot) return next;
  const { code, values } = whyRefused(game, positionOf(snapshot), move);
  throw new Refusal(code, values);
}

export function replay(game: Game, record: GameRecord): Playback {
  let [snapshot] = initialTransition(game.machine, game.start(record.settings, record.seed));
  const positions = [positionOf(snapshot)];
  for (const [index, move] of record.moves.entries()) {
    try {
      snapshot = advance(game, snapshot, move);
    } catch (error) {
      const allowed = legalMoves(game, positions[index]).filter((other) => other !== move);
      const values = { move, number: index + 1, reason: reasonOf(error), allowed };
      return {
        history: { game, record: { ...record, moves: record.moves.slice(0, index) }, positions },
        fault: message(allowed.length > 0 ? 'error.illegalMove' : 'error.moveAfterEnd', values),
      };
    }
    positions.push(positionOf(snapshot));
  }
  return { history: { game, record, positions } };
}

/** Reads and plays a record. It throws a Refusal only when there is no game to offer. */
export function openRecord(games: Game[], text: string): Playback {
  const ids = games.map((game) => game.id);
  const game = games[ids.indexOf(gameIdOf(text, ids))];
  const reading = parseRecord(game, text);
  const { history, fault } = replay(game, reading.record);
  // An illegal move comes before the unreadable one that ended the list.
  const movesFirst = reading.fault?.code === 'error.unknownMove';
  return { history, fault: movesFirst ? (fault ?? reading.fault) : (reading.fault ?? fault) };
}

/** Makes a move after the first `kept` moves, or throws a Refusal. */
export function extend({ game, record, positions }: History, kept: number, move: string): History {
  const next = advance(game, snapshotOf(game, positions[kept]), move);
  const longer = { ...record, moves: [...record.moves.slice(0, kept), move], at: undefined };
  if (kept >= MAX_MOVES || countBytes(writeRecord(longer)) > MAX_BYTES - SPARE_BYTES) {
    throw new Refusal('refused.full');
  }
  return { game, record: longer, positions: [...positions.slice(0, kept + 1), positionOf(next)] };
}

/** Changes settings that the machine ignores, with no replay. */
export function amend(history: History, changes: Settings): History {
  const merged = { ...history.record.settings, ...changes };
  const keys = history.game.notation.keys.filter((key) => merged[key]);
  const settings = Object.fromEntries(keys.map((key) => [key, merged[key]]));
  return { ...history, record: { ...history.record, settings } };
}

/** Runs one move again, to learn each transition that it took. Move 0 is the start. */
export function stepsOf({ game, record, positions }: History, move: number): Step[] {
  if (move === 0) return [{ ...positions[0], before: positions[0].context }];
  const from = positions[move - 1];
  const event = game.notation.toEvent(record.moves[move - 1]);
  const arrows = arrowsByDefinition(game.machine);
  const steps: Step[] = [];
  const actor = createActor(game.machine, {
    snapshot: snapshotOf(game, from),
    inspect(seen) {
      if (seen.type !== '@xstate.microstep') return;
      const arrow = arrows.get(seen._transitions[0]);
      if (!arrow) return;
      const before = (steps.at(-1) ?? from).context;
      steps.push({
        ...positionOf(seen.snapshot as AnyMachineSnapshot),
        before,
        taken: { arrow, event },
      });
    },
  });
  actor.start().send(event);
  return steps;
}

/** The sentence for a step. It is told from what the players can see, so it gives nothing away. */
export function sentenceOf(game: Game, step: Step): Message {
  return game.narrate({
    ...step,
    before: game.view(step.before),
    context: game.view(step.context),
  });
}
