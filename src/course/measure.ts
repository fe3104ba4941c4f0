import type { Step } from '../core/game.ts';
import { arrowTakenBy } from '../core/legality.ts';
import { stepsOf, type History } from '../core/playback.ts';
import type { At } from '../core/record.ts';
import { report } from '../core/report.ts';
import { fieldsOf } from '../site/browser/storage.ts';

function namesOf({ taken }: Step): (string | undefined)[] {
  const { guard, event, to, actions = [] } = taken?.arrow ?? {};
  return [guard, event, to, ...actions];
}

/** Each step at which a guard passed, an action ran, an event came or a state was entered. */
export function placesOf(history: History, name: string): At[] {
  return history.positions.flatMap((_, move) =>
    stepsOf(history, move).flatMap((step, index) =>
      namesOf(step).includes(name) ? [{ move, step: index + 1 }] : [],
    ),
  );
}

/**
 * One fact about a played record: `moves`, `fired.NAME`, `legal.MOVE`, `setting.KEY`,
 * or a path into what `replay` prints, such as `dealer.total`.
 */
export function measure(history: History, name: string): unknown {
  const { game, record, positions } = history;
  const [kind, detail = ''] = name.split('.');
  if (kind === 'moves') return record.moves.length;
  if (kind === 'fired') return placesOf(history, detail).length;
  if (kind === 'setting') return record.settings[detail];
  if (kind === 'legal' && detail && detail !== 'length') {
    const move = game.notation.readMove(detail);
    return move && (arrowTakenBy(game, positions[record.moves.length], move) ? 'yes' : 'no');
  }
  return name.split('.').reduce<unknown>((value, key) => fieldsOf(value)[key], report(history));
}
