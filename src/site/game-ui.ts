import type { Component } from 'svelte';
import type { Game, Settings } from '../core/game.ts';
import type { Message } from '../core/message.ts';
import type { Translate } from './language/translate.ts';

/** What the play page offers a board, and a lesson does not. */
export interface Host {
  settings: Settings;
  /** The end of the latest move is in view. */
  live: boolean;
  /** Changes settings that the machine ignores, such as a clock's time. */
  amend: (settings: Settings) => void;
  /** No advice is given in a match. */
  inMatch: boolean;
  /** Starts a new game, on a new seed. */
  begin: (settings: Settings) => void;
}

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
  /** Makes a move for whoever is to move, even the computer. */
  force: (move: string) => void;
  /** The latest move has been shown in full, and nothing holds the game up: a computer may move. */
  settled: boolean;
  label: (move: string) => string;
  /** Skips to the end of the move being shown, where the next move will be made. */
  catchUp: () => void;
  host?: Host;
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
