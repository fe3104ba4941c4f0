import { rowOf, type Row } from '../cards/picture.ts';
import { pipTotal, type Duel } from './rules/duel.ts';

export interface Picture {
  computer: Row;
  player: Row;
}

export function picture({ computer, player, faceUp }: Duel): Picture {
  return {
    computer: rowOf(computer, 'pips', pipTotal, faceUp ? 0 : computer.length),
    player: rowOf(player, 'pips', pipTotal),
  };
}
