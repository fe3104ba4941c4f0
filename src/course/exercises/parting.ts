import type { Game, Step } from '../../core/game.ts';
import { legalMoves, whyRefused } from '../../core/legality.ts';
import { message, type Message } from '../../core/message.ts';
import { replay, sentenceOf, stepsOf } from '../../core/playback.ts';
import type { At, GameRecord } from '../../core/record.ts';
import { withOwnRules, withRules, type Rule } from '../../core/tracer.ts';
import type { Translate } from '../../site/language/translate.ts';

/** What a game shows at one step, with everything face up. */
export interface Moment {
  at: At;
  step: Step;
  says: string;
  /** The move that one game allows or refuses in another way, if that is how they differ. */
  move?: string;
}

/** The true game's moment and the faulty one's. */
export type Parting = [Moment, Moment];

type Sight = Moment & { verdicts: Map<string, string>; legal: string[] };

function sightsOf(game: Game, record: GameRecord, t: Translate): Sight[] {
  const { history } = replay(game, record);
  return history.positions.flatMap((position, move) =>
    stepsOf(history, move).map((step, index, steps) => {
      const tried =
        index === steps.length - 1
          ? [...game.moves(position.context), ...record.moves.slice(move, move + 1)]
          : [];
      const legal = tried.length > 0 ? legalMoves(game, position) : [];
      const verdictOn = (each: string): Message => {
        const label = game.moveLabel(each, position.context);
        return legal.includes(each)
          ? message('hunt.allowed', { move: label })
          : message('refused.sentence', { move: label, reason: whyRefused(game, position, each) });
      };
      const says = t(sentenceOf(game, step));
      return {
        at: { move, step: index + 1 },
        step,
        says,
        legal,
        verdicts: new Map(tried.map((each) => [each, t(verdictOn(each))])),
      };
    }),
  );
}

const signOf = ({ step, says }: Moment): string =>
  JSON.stringify([step.state, step.taken?.arrow.id, step.context, says]);

/** The first step at which a game on `faulty` rules does, says or allows anything else than the true one. */
export function findParting(
  game: Game,
  record: GameRecord,
  faulty: Record<string, Rule>,
  t: Translate,
): Parting | undefined {
  const ours = withOwnRules(() => sightsOf(game, record, t));
  const theirs = withRules(faulty, () => sightsOf(game, record, t));
  for (const [index, one] of ours.entries()) {
    const other = theirs[index] ?? theirs[theirs.length - 1];
    if (signOf(one) !== signOf(other)) return [one, other];
    const differing = [...one.verdicts.keys()].filter(
      (move) => one.verdicts.get(move) !== other.verdicts.get(move),
    );
    const move =
      differing.find((each) => one.legal.includes(each) !== other.legal.includes(each)) ??
      differing[0];
    if (!move) continue;
    const tried = (sight: Sight): Moment => {
      const moves = [...record.moves.slice(0, sight.at.move), move];
      const step = sight.legal.includes(move)
        ? stepsOf(replay(game, { ...record, moves }).history, moves.length)[0]
        : sight.step;
      return { at: sight.at, step, move, says: sight.verdicts.get(move) ?? sight.says };
    };
    return [withOwnRules(() => tried(one)), withRules(faulty, () => tried(other))];
  }
  return undefined;
}
