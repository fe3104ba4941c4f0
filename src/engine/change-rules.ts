import { Refusal } from '../core/message.ts';
import { reasonInCode } from './changed-reason.ts';
import type { Game } from './game.ts';
import { withStandIns, type Rule, type StandIn } from './rule-calls.ts';

/**
 * Another game, in which some rules are answered by stand-ins. The first is left as it was.
 * Whatever goes wrong in the new one is laid to the change, and thrown as a Refusal.
 */
export function changeRules(game: Game, rules: Record<string, StandIn>): Game {
  const standIns = new Map(Object.entries(rules));

  function change(work: Rule): Rule {
    return (...args) => {
      try {
        return withStandIns(() => work(...args), standIns);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const loops = String(error).includes('Infinite loop');
        throw new Refusal(loops ? 'edit.machineLoops' : 'edit.machineBreaks');
      }
    };
  }

  function changeAll<Part extends object>(part: Part): Part {
    const members = Object.entries(part).map(([key, member]: [string, unknown]) => [
      key,
      typeof member === 'function' ? change(member as Rule) : member,
    ]);
    return Object.fromEntries(members) as Part;
  }

  const changed: Game = {
    ...changeAll(game),
    machine: changeAll(game.machine),
    play: changeAll(game.play),
    secrets: changeAll(game.secrets),
    words: changeAll(game.words),
    table: changeAll(game.table),
    changed: Object.keys(rules),
    changedReason: (guard, seen, event) => reasonInCode(changed, guard, seen, event),
  };
  return changed;
}
