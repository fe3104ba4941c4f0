import type { Game, Position, Score, Step } from '../../core/game.ts';
import { message, type Message } from '../../core/message.ts';
import { cardLabel, cardToken, readStack } from '../cards/notation.ts';
import { FACE_DOWN } from '../cards/rules/cards.ts';
import { maskShoe, newShoe } from '../cards/shoe.ts';
import { machine } from './machine.ts';
import { mayDraw, pipTotal, type Duel } from './rules/duel.ts';

const MOVES = ['draw', 'compare', 'next'];

function narrate({ state, context, taken }: Step<Duel>): Message {
  if (state === 'ready') return message(taken ? 'say.cleared' : 'say.start');
  const player = pipTotal(context.player);
  if (state === 'drawing') {
    const card = cardLabel(context.player[context.player.length - 1]);
    return message(mayDraw(context.player) ? 'say.drew' : 'say.drewBust', { card, player });
  }
  const computer = pipTotal(context.computer);
  const busts = `${player > 21 ? 'Player' : ''}${computer > 21 ? 'Computer' : ''}`;
  return message(busts ? `say.bust${busts}` : `say.${context.outcome}`, { player, computer });
}

function score(positions: Position<Duel>[]): Score {
  const rounds: Score['rounds'] = [];
  let [from, wins, losses] = [0, 0, 0];
  positions.forEach(({ state, context: { outcome } }, move) => {
    if (state === 'ready') from = move;
    if (outcome === 'win') wins++;
    if (outcome === 'lose') losses++;
    if (outcome) rounds.push({ from, to: move, values: [wins, losses] });
  });
  return { players: [message('seat.you'), message('seat.computer')], start: [0, 0], rounds };
}

export const game: Game<Duel> = {
  id: 'duel',
  machine,
  notation: {
    keys: ['cards'],
    tidy: ({ cards }) => ({ cards: readStack(cards).join(',') }),
    moveForms: MOVES,
    readMove: (word) => MOVES.find((move) => move === word),
    toEvent: (type) => ({ type }),
  },
  start: ({ cards }, seed) => ({
    player: [],
    computer: [],
    faceUp: false,
    outcome: null,
    shoe: newShoe('endless', seed, readStack(cards)),
  }),
  view: (duel) => ({
    ...duel,
    computer: duel.faceUp ? duel.computer : duel.computer.map(() => FACE_DOWN),
    shoe: maskShoe(duel.shoe),
  }),
  secrets: ['startRound', 'drawCards'],
  moves: () => MOVES,
  summary: ({ player, computer, outcome }) => ({
    player: { cards: player, total: pipTotal(player) },
    computer: { cards: computer, total: pipTotal(computer) },
    outcome,
  }),
  explain: (_guard, { player }) =>
    message(mayDraw(player) ? 'why.mayDraw' : 'why.bust', { total: pipTotal(player) }),
  narrate,
  ruleCard: () =>
    ['title', 'values', 'draw', 'compare', 'bust', 'source'].map((line) =>
      message(`rules.${line}`),
    ),
  moveLabel: (move) => message(`move.${move}`),
  score,
  soundOf: ({ context: { outcome } }) => (outcome === 'push' ? 'knock' : (outcome ?? 'slide')),
  token: cardToken,
};
