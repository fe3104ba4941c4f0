import { Refusal } from '../core/message.ts';
import { perft } from '../games/banqi/engine/perft.ts';
import type { Banqi } from '../games/banqi/rules/types.ts';
import { lastViewOf, timed, type Command } from './records.ts';

export const countSequences =
  (depth: number): Command =>
  (history) => {
    const view = lastViewOf<Banqi>(history, 'banqi');
    if (view.faceDown.length > 0)
      throw new Refusal('error.notFaceUp', { count: view.faceDown.length });
    return timed(() => ({ count: perft(view, depth) }));
  };
