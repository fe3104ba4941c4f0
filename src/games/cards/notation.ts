import type { Notation } from '../../core/notation.ts';
import type { Token } from '../../core/definition.ts';
import { message, Refusal } from '../../core/message.ts';
import { readList } from '../../core/text.ts';
import { FACE_DOWN, SUITS, type Card } from './rules/cards.ts';

const SYMBOLS = '♠♥♦♣';
const HOLLOW_SYMBOLS = '♤♡♢♧';

/** A card, or a bare rank, in its canonical spelling. */
function readCard(typed: string): string | undefined {
  const text = typed
    .toUpperCase()
    .replace(/\uFE0E|\uFE0F/g, '')
    .replace(/[♠-♧]/g, (symbol) => SUITS[(SYMBOLS + HOLLOW_SYMBOLS).indexOf(symbol) % 4])
    .replace(/^([SHDC])(.+)$/, '$2$1')
    .replace(/^T/, '10');
  return /^([2-9AJQK]|10)[SHDC]?$/.test(text) ? text : undefined;
}

export function readStack(typed?: string): string[] {
  return readList(typed).map((value, index) => {
    const card = readCard(value);
    if (!card) throw new Refusal('error.badCard', { key: 'cards', value, place: index + 1 });
    return card;
  });
}

export const dropRestOfStack: Notation['remedy'] = ({ code, values }, settings) => {
  if (code !== 'refused.noSuchCard') return undefined;
  const cards = readStack(settings.cards)
    .slice(0, Number(values?.place) - 1)
    .join(',');
  return { label: message('stack.dropRest'), settings: { ...settings, cards } };
};

/** A card as people write it: K♠. A bare rank stays as it is. */
export function cardLabel(card: Card): string {
  if (card === FACE_DOWN) return '?';
  const suit = SUITS.indexOf(card.slice(-1));
  return suit < 0 ? card : card.slice(0, -1) + SYMBOLS[suit];
}

export function cardToken(value: string): Token | undefined {
  if (value === FACE_DOWN) return { text: '?', tone: 'hidden' };
  if (!/^([2-9AJQK]|10)[SHDC]$/.test(value)) return undefined;
  return { text: cardLabel(value), tone: /[HD]$/.test(value) ? 'red' : 'black' };
}
