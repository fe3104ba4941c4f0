import { MOVES_TO_PLAN_FOR, secondsUsed } from '../core/clock.ts';
import { Refusal } from '../core/message.ts';
import { isFolderGame } from '../engine/game.ts';
import { loadComputer } from '../games/optional-parts.ts';
import type { Computer, Thought } from '../site/game-ui.ts';
import { newFileComputer } from './file-computer.ts';
import type { Session } from './session.svelte.ts';

/** Even an instant move waits, so that the one before it can be seen. */
const MIN_WAIT_MS = 600;

interface ThinkingListener {
  progress(depth: number): void;
  answer(thought: Thought): void;
  fail(): void;
}

/** A game's computer, at one session's table. */
export interface ComputerPlayer {
  computer: Computer;
  /** Begins to think, and makes the move if it is `playing`. It returns the way to stop. */
  think(question: unknown, playing: boolean, listener: ThinkingListener): () => void;
}

function msToSpend({ scene, record }: Session): number {
  const { clock } = scene.turn;
  if (!clock?.limit) return Infinity;
  const left = clock.limit - secondsUsed(record.settings, clock)[clock.seat];
  return (1000 * left) / MOVES_TO_PLAN_FOR;
}

/**
 * It knows only the true rules. Under changed ones it may have to take another move of the same
 * kind, and if there is none, it stops on the refusal. It never resigns for want of a move.
 */
function play({ scene, game, send }: Session, { moves }: Thought): void {
  const legal = scene.moves.filter(({ arrow }) => arrow);
  const { type } = game.notation.toEvent(moves[0]);
  const move =
    moves.find(
      (each) => scene.turn.choices?.includes(each) ?? legal.some(({ move }) => move === each),
    ) ?? legal.find(({ event }) => event.type === type)?.move;
  send({ type: 'move', moves: [move ?? moves[0]], forced: true });
}

async function computerOf(session: Session): Promise<Computer | undefined> {
  if (isFolderGame(session.game)) return loadComputer(session.game.id);
  return newFileComputer(
    () => ({ id: session.game.id, source: String(session.game.source) }),
    session.game.lang,
  );
}

export async function computerPlayerFor(session: Session): Promise<ComputerPlayer | undefined> {
  const computer = await computerOf(session);
  if (!computer) return undefined;

  const think: ComputerPlayer['think'] = (question, playing, listener) => {
    const mostMs = msToSpend(session);
    const due = performance.now() + (playing ? Math.min(MIN_WAIT_MS, mostMs) : 0);
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;

    function answer(thought: Thought): void {
      wanted = false;
      listener.answer(thought);
      if (playing) play(session, thought);
    }
    function progress(depth: number): void {
      if (wanted) listener.progress(depth);
    }
    computer.think(question, { advising: !playing, mostMs, progress }).then(
      (thought) => wanted && (timer = setTimeout(answer, due - performance.now(), thought)),
      (error: unknown) => {
        if (!wanted) return;
        // A student's strategy has failed, at a line.
        if (error instanceof Refusal) session.notice = error.reason;
        listener.fail();
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
      computer.cancel();
    };
  };
  return { computer, think };
}
