import type { Words } from '../../core/definition.ts';
import { message, type Message } from '../../core/message.ts';
import type { Step } from '../../core/step.ts';
import { cardLabel } from '../cards/notation.ts';
import { visibleTotal } from '../cards/picture.ts';
import { mayDraw, pipTotal, type Duel } from './rules/duel.ts';

const RULES = ['title', 'values', 'draw', 'compare', 'bust', 'source'];

function narrate({ state, context, taken }: Step<Duel>, plainly: boolean): Message {
  if (state === 'ready') return message(taken ? 'say.cleared' : 'say.start');
  const player = pipTotal(context.player);
  if (state === 'drawing') {
    const values = { card: cardLabel(context.player[context.player.length - 1]), player };
    if (mayDraw(context.player)) return message('say.drew', values);
    return message(plainly ? 'plain.drewLast' : 'say.drewBust', values);
  }
  const computer = visibleTotal(context.computer, pipTotal);
  if (plainly) return message(`plain.${context.outcome ?? 'undecided'}`, { player, computer });
  const busts = `${player > 21 ? 'Player' : ''}${Number(computer) > 21 ? 'Computer' : ''}`;
  return message(busts ? `say.bust${busts}` : `say.${context.outcome}`, { player, computer });
}

export const words: Words<Duel> = {
  explain: (_guard, { player }) =>
    message(mayDraw(player) ? 'why.mayDraw' : 'why.bust', { total: pipTotal(player) }),
  narrate,
  ruleCard: () => RULES.map((line) => message(`rules.${line}`)),
  moveLabel: (move) => message(`move.${move}`),
  decidedBy: { compareHands: 'whoWins', mayDraw: 'mayDraw' },
  vocabulary: ['outcome'],
};
