import type { Component } from 'svelte';
import type { Game, Settings } from '../core/game.ts';
import type { Message } from '../core/message.ts';
import type { Translate } from './translate.ts';

/** What a game's `ui/Board.svelte` is handed. */
export interface BoardProps<Context = object> {
  /** The context, masked unless X-ray is on. */
  view: Context;
  state: string;
  legal: string[];
  /** Why a move would be refused now, if it would. */
  whyNot: (move: string) => string | undefined;
  /** Tries a move, and returns the reason if it is refused. */
  play: (move: string) => Message | undefined;
  label: (move: string) => string;
  t: Translate;
}

/** What a game's optional `ui/Arrange.svelte` is handed: it stacks a deck or sets a board. */
export interface SettingsProps {
  settings: Settings;
  /** The settings that may be changed. */
  keys: string[];
  /** Applies new settings, and returns the reason if they are refused. */
  change: (settings: Settings) => Message | undefined;
  t: Translate;
}

export type ArrangeComponent = Component<SettingsProps>;

export interface GameParts {
  game: Game;
  Board: Component<BoardProps>;
}
