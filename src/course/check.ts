import type { Game } from '../engine/game.ts';
import { reasonOf } from '../core/message.ts';
import { openRecord, type History } from '../engine/playback.ts';
import { parseRecord, type GameRecord } from '../core/record.ts';
import type { Goal, Prediction, Task } from './lesson.ts';
import { measure } from '../engine/measure.ts';

/** `offTask` is an answer that changed what the task does not let it change. */
export type Verdict = 'right' | 'wrong' | 'offTask';

function meets(history: History, goal: Goal): boolean {
  return Object.entries(goal).every(([name, wanted]) => {
    const value = measure(history, name);
    if (typeof wanted === 'string') return String(value) === wanted;
    const { least = -Infinity, most = Infinity } = wanted;
    return typeof value === 'number' && value >= least && value <= most;
  });
}

export function keepsToTask(game: Game, task: Task, record: GameRecord): boolean {
  const start = parseRecord(game, task.record).record;
  const valueOf = ({ seed, settings }: GameRecord, key: string): string =>
    key === 'seed' ? seed : settings[key];
  return [...game.notation.keys, 'seed'].every(
    (key) => task.free.includes(key) || valueOf(record, key) === valueOf(start, key),
  );
}

/** Judges an answer, for the lesson's page and for marking alike. A task's answer is a record. */
export function check(game: Game, item: Prediction | Task, answer: string): Verdict {
  if ('choices' in item) return answer === item.answer ? 'right' : 'wrong';
  try {
    // A record with changed rules is refused here.
    const { history, fault } = openRecord([game], answer);
    if (fault || !keepsToTask(game, item, history.record)) return 'offTask';
    return meets(history, item.goal) ? 'right' : 'wrong';
  } catch (error) {
    reasonOf(error);
    return 'offTask';
  }
}
