import type { Message } from '../../core/message.ts';
import type { Seating } from '../../site/game-ui.ts';
import type { Play } from './deal.ts';
import type { Standing } from './dealer.ts';
import type { Lens } from './lens.ts';

/** A room's game, wherever it really runs, with its computer player. */
export interface Croupier
  extends Pick<Seating, 'sizes' | 'barred' | 'givingUp'>, Pick<Lens, 'mayLeak'> {
  /** Only a file has one of its own. */
  title?: string;
  stand(play: Play): Promise<Standing | Message>;
  /** Moves, best first. None, if the game has no computer player. */
  think(question: Standing['question'], mostMs: number): Promise<string[]>;
  stop(): void;
}
