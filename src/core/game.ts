import type { Definition, Menu, Play, Table, Words } from './definition.ts';
import type { Notation } from './notation.ts';

// The flat way to write a `game.ts`. Teachers' folders use it and import it from this file, so
// both stay. Our own games are each a `Definition`.

export type { Score, Sound, Token } from './definition.ts';
export type { Notation, Settings } from './notation.ts';
export type { GameEvent, Position, Step } from './step.ts';

export interface Game<Context extends object = object>
  extends
    Pick<Definition, 'id' | 'machine' | 'notation'>,
    Pick<Notation, 'remedy'>,
    Play<Context>,
    Words<Context>,
    Table<Context>,
    Menu {
  view(context: Context): Context;
  secrets: string[];
}

export function fromFlat(game: Game): Definition {
  return {
    id: game.id,
    machine: game.machine,
    notation: { remedy: game.remedy, ...game.notation },
    play: game,
    secrets: { view: game.view, readBy: game.secrets },
    words: { vocabulary: ['piece', 'outcome'], ...game },
    table: game,
    menu: { layout: game.notation.keys.filter((key) => /^(cards|board)$/.test(key)), ...game },
  };
}
